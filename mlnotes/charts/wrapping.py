"""Breaking English and Chinese text into lines."""

import re
from collections.abc import Callable

_WIDE = "\u2e80-\ud7ff\uf900-\uffef\U00020000-\U0003ffff"
_OPENING, _CLOSING = "（《「『【“‘(", "，。、；：？！）》」』】”’…,.;:?!)%"
# A line may end after a space or beside a Chinese character, but punctuation keeps to its word.
_WORD = re.compile(rf"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]* *| +")


def break_lines(text: str, width: float, measure: Callable[[str], float]) -> str:
    """The text in lines that measure at most ``width``. A word is cut only if it fills a line."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            fits = measure(word.rstrip()) <= width
            for piece in [word] if fits else word:
                if line and measure((line + piece).rstrip()) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return "\n".join(lines)
