"""Listings of the package's own code, so that what a chapter shows is what the tests run."""

import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, repr=False)
class Source:
    """Python source code that displays as a highlighted listing."""

    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        return f"````python\n{self.code}\n````"


def show_source(*definitions: Callable[..., Any] | property) -> Source:
    """The source of one or more functions, methods, properties or classes."""
    targets: list[Any] = [getattr(item, "fget", item) for item in definitions]
    return Source("\n\n\n".join(textwrap.dedent(inspect.getsource(t)).strip() for t in targets))
