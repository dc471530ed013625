"""What a cell shows, within limits that keep an endless loop from freezing the page."""

import io
import json
from collections.abc import Callable
from typing import Any

from mlnotes.i18n import _

Emit = Callable[[dict[str, Any]], object]

_MOST_CHARACTERS = 50_000
_MOST_MESSAGES = 2_000
_MOST_VALUES = 50
_MOST_HTML = 500_000
_MOST_CHART_BYTES = 5_000_000


class CellOutput(io.TextIOBase):
    """The cells' stdout. It passes each line on as it is printed, and each value as it is shown."""

    encoding = "utf-8"

    def __init__(self, emit: Emit) -> None:
        self.emit = emit
        self.begin()

    def begin(self) -> None:
        """Give the next cell its full allowance."""
        self.characters = self.messages = self.values = self.chart_bytes = 0
        self.line, self.full = "", False

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if not self.full:
            self.line += text
            if "\n" in text or len(self.line) > _MOST_CHARACTERS:
                self.flush()
        return len(text)

    def flush(self) -> None:
        line, self.line = self.line, ""
        if line:
            self._send({"kind": "stream", "text": line})

    def show(self, describe: Callable[[Any], dict[str, Any]], value: Any) -> None:
        """Pass on what ``describe`` makes of a value, if there is still room."""
        if self.full:
            return
        output = describe(value)
        self.flush()
        self.values += 1
        self.chart_bytes += len(json.dumps([output.get("chart"), output.get("downloads")]))
        if output["kind"] == "html" and len(output["html"]) > _MOST_HTML:
            output = {"kind": "text", "text": str(value)}
        self._send(output)

    def _send(self, output: dict[str, Any]) -> None:
        if self.full:
            return
        text, room = output.get("text", ""), _MOST_CHARACTERS - self.characters
        self.characters += len(text)
        self.messages += 1
        too_many = self.messages > _MOST_MESSAGES or self.values > _MOST_VALUES
        too_many |= self.chart_bytes > _MOST_CHART_BYTES
        if not too_many:
            self.emit(output | {"text": text[:room]} if text else output)
        self.full = too_many or len(text) > room
        if self.full:
            self.emit({"kind": "note", "text": _("[The rest of the output is left out.]")})
