"""Record what a release offers, for tests/released to hold every later release to.

Usage: ``python scripts/record_release.py tests/released/<commit> <that release's built site>``,
with that release as the ``mlnotes`` that Python imports. It also writes the fingerprints that
``mlnotes update`` knows the release by; ``--fingerprints <commit>`` writes those alone.
"""

import argparse
import importlib
import inspect
import io
import json
import os
import pkgutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import mlnotes
from mlnotes.explorers import Explorer
from mlnotes.publish import cli


def parameters(function):
    """Each parameter's name, kind and default. A default that is an object is only noted."""

    def default(value):
        plain = isinstance(value, str | int | float | tuple | None)
        return "" if value is inspect.Parameter.empty else repr(value) if plain else "..."

    found = inspect.signature(function).parameters.values()
    return [f"{each.kind.name} {each.name} {default(each.default)}".strip() for each in found]


def offers(path, value):
    """The value's path with its parameters, and the same for each public member of a class."""
    if isinstance(value, Explorer):
        yield path, [f"CONTROL {name}" for name in value.controls]
    elif inspect.isclass(value):
        yield path, None if issubclass(value, Exception) else parameters(value)
        for name, member in inspect.getmembers(value):
            owner = next((base for base in value.__mro__ if name in vars(base)), object)
            if not name.startswith("_") and owner.__module__.startswith("mlnotes"):
                yield f"{path}.{name}", parameters(member) if callable(member) else None
    else:
        yield path, parameters(value) if inspect.isroutine(value) else None


def names():
    """Everything in an ``__all__``, by ``module:name``."""
    found = {}
    for module in pkgutil.walk_packages(mlnotes.__path__, "mlnotes."):
        if "._" not in module.name and ".publish" not in module.name:
            loaded = importlib.import_module(module.name)
            for name in getattr(loaded, "__all__", []):
                found.update(offers(f"{module.name}:{name}", getattr(loaded, name)))
    return found


def commands():
    """Each command's flags, with their choices."""
    actions = cli._parser()._actions
    (group,) = (each for each in actions if isinstance(each, argparse._SubParsersAction))
    return {
        name: {f: list(each.choices or []) for each in parser._actions for f in each.option_strings}
        for name, parser in group.choices.items()
    }


def addresses(site):
    """The pages and the downloads."""
    files = [*site.rglob("*.html"), *site.glob("**/_sources/**/*.ipynb")]
    paths = (file.relative_to(site) for file in files)
    return sorted(path.as_posix() for path in paths if "_static" not in path.parts)


def record_fingerprints(commit):
    """Run that commit's ``init`` in each edition, and record the files in its order."""
    from mlnotes.i18n import LANGUAGES
    from mlnotes.publish.copying import book_files
    from mlnotes.publish.updating.manifest import Record
    from mlnotes.publish.updating.recognising import RELEASES

    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
    editions = {}
    with tempfile.TemporaryDirectory() as source, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(source, filter="data")
        for language in LANGUAGES:
            init = [sys.executable, "-m", "mlnotes.publish", "init", "--language", language]
            environment = os.environ | {"PYTHONPATH": source}
            subprocess.run([*init, language], cwd=source, env=environment, check=True)
            files = book_files(Path(source, language))
            editions[language] = {name: Record.of(name, files[name])._asdict() for name in files}
    (RELEASES / f"{commit}.json").write_text(json.dumps(editions, indent=1) + "\n", "utf-8")


def main(target, site):
    record_fingerprints(target.name)
    target.mkdir(parents=True, exist_ok=True)
    for name, record in {"names": names(), "commands": commands()}.items():
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in record.items())
        (target / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    (target / "addresses.txt").write_text("\n".join(addresses(site)) + "\n", "utf-8")
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(target / "book.tar.xz", "w:xz") as tar,
    ):
        cli.main(["init", folder])
        tar.add(folder, ".")


if __name__ == "__main__":
    if sys.argv[1] == "--fingerprints":
        record_fingerprints(sys.argv[2])
    else:
        main(*map(Path, sys.argv[1:]))
