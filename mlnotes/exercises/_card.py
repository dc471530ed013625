"""An exercise by hand as HTML. Its hints need no script; its field waits for the page's."""

import os
import re
from collections.abc import Sequence
from html import escape

from mlnotes.display import Table
from mlnotes.i18n import _

# A site without solutions sets this to "off", in its pages and in its downloads.
SOLUTIONS_VARIABLE = "MLNOTES_SOLUTIONS"

Text = str | Table | Sequence[str | Table]


def parts_of(text: Text) -> Sequence[str | Table]:
    """The paragraphs and tables of a text."""
    return [text] if isinstance(text, str | Table) else text


def text_html(text: Text) -> str:
    """Paragraphs and tables. The one mark that counts is the backtick, around code."""
    return "".join(
        part._repr_html_() if isinstance(part, Table) else f"<p>{_with_code(escape(part))}</p>"
        for part in parts_of(text)
    )


def _with_code(html: str) -> str:
    return re.sub("`([^`]+)`", r"<code>\1</code>", html)


def hints_html(hints: Sequence[str], working: Text) -> str:
    """Each hint folded inside the one before it, and any solution inside the last."""
    titles = [_("Hint"), *[_("Another hint")] * (len(hints) - 1)]
    texts: list[Text] = [*hints]
    if os.environ.get(SOLUTIONS_VARIABLE) != "off":
        titles, texts = [*titles, _("Solution")], [*texts, working]
    folds = "".join(
        f'<details class="mlnotes-hint"><summary>{title}</summary>{text_html(text)}'
        for title, text in zip(titles, texts, strict=True)
    )
    return folds + "</details>" * len(titles)


def card_html(name: str, number: int, given: Text, hints: Sequence[str], working: Text) -> str:
    """The form that the page's script brings to life."""
    return (
        f'<form class="mlnotes-card" data-exercise="{escape(name)}" data-number="{number}">'
        f'<div class="mlnotes-given" aria-live="polite">{text_html(given)}</div>'
        f"<fieldset disabled><label>{_('Your answer')} "
        '<input name="answer" autocomplete="off" spellcheck="false"></label>'
        f'<button class="mlnotes-button" data-action="check">{_("Check")}</button>'
        '<button class="mlnotes-button" data-action="deal" type="button">'
        f"{_('New numbers')}</button></fieldset>"
        '<div class="mlnotes-verdict" role="status"></div>'
        f'<div class="mlnotes-hints">{hints_html(hints, working)}</div></form>'
    )
