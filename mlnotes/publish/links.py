"""Turning chosen links in Markdown into plain text."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

_TEXT = r"(?P<text>(?:\\.|`[^`\n]*`|\[[^\[\]]*\]|[^\[\]\\`])*+)"
_TARGET = r"(?:<(?P<spaced>[^<>\n]*)>|(?P<target>(?:[^\s()]|\([^\s()]*\))++))"
_INLINE = re.compile(rf"""(?<![!\\])\[{_TEXT}\]\(\s*{_TARGET}(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)""")
_HTML = re.compile(
    r"""(?is)<a\s[^>]*?\bhref\s*=\s*(["']?)(?P<target>.*?)\1(?:\s[^>]*)?>(?P<text>.*?)</a>"""
)
_ROLE = re.compile(r"\{doc\}`(?:(?P<text>[^`<]*?)\s*<)?(?P<target>[^`<>]+)>?`")
_DEFINITION = re.compile(rf"(?m)^ {{0,3}}\[(?P<label>[^\]^]+)\]:[ \t]*{_TARGET}.*\n?")
# A fence that names a directive holds Markdown. Any other, like a code span, holds code.
_CODE = re.compile(
    r"(?m)^[ >]*(?P<directive>```+|~~~+)\{(?!code).*$"
    r"|^[ >]*(?P<fence>```+|~~~+)[^`\n]*$"
    r"|(?<![`}])(?P<ticks>`++)(?:(?!\n\n)[\s\S])+?(?<!`)(?P=ticks)(?!`)|\}`[^`\n]*`"
)


def targets(markdown: str) -> list[str]:
    """Where the inline links lead."""
    return [_target(link) for link in _INLINE.finditer(markdown)]


def unlinked(markdown: str, chosen: Callable[[str], bool]) -> str:
    """The text, with only its words left of each link whose target is chosen. Code is kept."""
    labels: list[str] = []

    def words(link: re.Match[str]) -> str:
        if not chosen(target := _target(link)):
            return link[0]
        if link.re is _DEFINITION:
            labels.append(re.escape(link["label"]))
            return ""
        return link["text"] or PurePosixPath(target.partition("#")[0]).stem.replace("-", " ")

    for pattern in (_INLINE, _HTML, _ROLE, _DEFINITION):
        markdown = _outside_code(pattern, words, markdown)
    for label in labels:
        for use in (rf"\[{_TEXT}\]\[{label}\]", rf"\[(?P<text>{label})\](?:\[\]|(?![(\[]))"):
            markdown = _outside_code(re.compile(use, re.I), lambda link: link["text"], markdown)
    return markdown


def _target(link: re.Match[str]) -> str:
    return link["target"] or link.groupdict().get("spaced") or ""


def _outside_code(
    pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str], markdown: str
) -> str:
    code = _code_in(markdown)
    return pattern.sub(
        lambda found: found[0] if any(found.start() in span for span in code) else replace(found),
        markdown,
    )


def _code_in(markdown: str) -> list[range]:
    spans, directives, position = [], [], 0
    while found := _CODE.search(markdown, position):
        position = found.end()
        if found["directive"]:
            directives.append(found["directive"])
        elif directives and found[0].strip(" >") == directives[-1]:
            directives.pop()
        else:
            if found["fence"]:
                closing = re.compile(rf"(?m)^[ >]*{found['fence']}+ *$").search(markdown, position)
                position = closing.end() if closing else len(markdown)
            spans.append(range(found.start(), position))
    return spans
