"""The pins that an install from the checkout uses."""

import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.book import PROJECT

REQUIREMENTS = (PROJECT / "requirements.txt").read_text(encoding="utf-8")


def test_requirements_pin_what_the_project_declares():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = re.findall(r"^([\w.-]+)==(\S+)", REQUIREMENTS, re.MULTILINE)
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    for wanted in map(Requirement, project["dependencies"] + extras):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert wanted.name == "mlnotes" or versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted
    assert "://" not in REQUIREMENTS
