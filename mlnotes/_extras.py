"""Saying how to get a library that the light install lacks."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from mlnotes._gettext import _


def install_advice(extra: str) -> str:
    """How to install an extra. Never by the bare name, which on PyPI is another project's."""
    for record in Path(__file__).parents[1].glob("mlnotes-*.dist-info/direct_url.json"):
        with contextlib.suppress(OSError, ValueError, KeyError):
            origin = json.loads(record.read_text(encoding="utf-8"))["url"]
            if origin.startswith("http") and origin.endswith(".whl"):
                return f'pip install "mlnotes[{extra}] @ {origin}"'
    return _(
        'pip install "mlnotes[{extra}] @ ADDRESS", where ADDRESS is that of the wheel on the '
        'book\'s front page (in a checkout: pip install -e ".[{extra}]")'
    ).format(extra=extra)


def missing(library: str, purpose: str) -> str:
    """A sentence that names the library, its extra and the way to install that."""
    return _(
        '{purpose} needs {library}, which comes with the "notebook" extra. On your own computer, '
        "install it with: {command}"
    ).format(purpose=purpose, library=library, command=install_advice("notebook"))


@contextlib.contextmanager
def needing(library: str, purpose: str) -> Iterator[None]:
    """Explain a failure of the imports in the block."""
    try:
        yield
    except ImportError as error:
        # A library that is there but broken has a complaint of its own, which is worth seeing.
        cause = None if isinstance(error, ModuleNotFoundError) else error
        raise ModuleNotFoundError(missing(library, purpose), name=error.name) from cause
