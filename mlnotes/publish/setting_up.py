"""The cells that open a downloaded notebook, and the same advice for the front page."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from urllib.parse import quote

from bs4 import BeautifulSoup

from mlnotes.i18n import _, current_language
from mlnotes.publish.pages import Link
from mlnotes.publish.site_links import UNKNOWN
from mlnotes.publish.wheel import Wheel

# A module's name is not always its package's, and a guess could install a stranger's code.
_PACKAGES = {"skimage": "scikit-image", "sklearn": "scikit-learn"}
_PACKAGES |= {name: name for name in ("pandas", "scipy", "seaborn", "statsmodels", "sympy")}
_IN_THE_EXTRA = {"IPython", "PIL", "anywidget", "ipywidgets", "jieba", "matplotlib", "mlnotes"}
_IN_THE_EXTRA |= {"mpl_toolkits", "numpy", "opencc", "openpyxl"}


def in_full(text: str, address: str) -> str:
    """The text with the site's address, in a form that Markdown and a shell both leave alone."""
    return text.replace(UNKNOWN, quote(address, safe="/:%[]@") or UNKNOWN)


def _requirement(extra: str, wheel: Wheel) -> str:
    return f'"mlnotes[{extra}] @ {UNKNOWN}{wheel.path}"'


def _how_to_fill_in() -> str:
    return _(
        "First replace each `SITE_ADDRESS` below with this page's address, without the closing "
        "`/{page}`."
    )


def note(libraries: Iterable[str], files: Iterable[str], page_address: str, filled_in: bool) -> str:
    """How to run the notebook. ``page_address`` leads from the site's root to its page."""
    sentences = [
        _(
            "To run this notebook, open it in Jupyter with Python 3.11 or later, and run the "
            "cells from the top. The next cell installs the book's package from the book's site, "
            "and the folded one after it finishes setting up. The first time, save after those "
            "two, restart the kernel and reload the browser's page, so that the controls can "
            "appear. In an environment made by uv, run `uv pip install pip` first."
        )
    ]
    if others := sorted(set(libraries) - _IN_THE_EXTRA - set(_PACKAGES)):
        text = _("You must also install whatever provides {modules}.")
        sentences.append(text.format(modules=", ".join(f"`{name}`" for name in others)))
    if names := ", ".join(f"`{name}`" for name in sorted(files)):
        text = _("The folded cell also fetches {files}, unless you have them already.")
        sentences.append(text.format(files=names))
    if filled_in:
        sentences.append(f"[{_('Read this page on the site')}]({UNKNOWN}{page_address})")
    else:
        text = _(
            "**First replace each `SITE_ADDRESS` in those two cells.** Open this chapter on the "
            "site, and use its address without the closing `/{page}`."
        )
        sentences.append(text.format(page=page_address))
    return "\n>\n".join(f"> {sentence}" for sentence in sentences)


def install_line(wheel: Wheel, libraries: Iterable[str]) -> str:
    """The line that installs the package, and what else the notebook is known to import."""
    more = sorted(_PACKAGES[name] for name in set(libraries) & set(_PACKAGES))
    return " ".join(["%pip install", _requirement("notebook", wheel), *more, "--quiet"])


def preparation(wheel: Wheel, files: Mapping[str, str]) -> str:
    """Code that replaces another build of the package, and fetches the chapter's own files."""
    code = f"""\
# {_("Setting up: pip overlooks a changed package whose version is the same.")}
def _prepare():
    from importlib.metadata import distributions

    wheel = "{UNKNOWN}{wheel.path}"
    builds = [each.read_text("WHEEL") or "" for each in distributions(name="mlnotes")]
    if builds and "{wheel.build}" not in builds[0]:
        get_ipython().run_line_magic("pip", f'install -q --force-reinstall --no-deps "{{wheel}}"')
"""
    if files:
        listed = "".join(f'        {name!r}: "{UNKNOWN}{files[name]}",\n' for name in sorted(files))
        code += f"""
    # {_("The chapter's own files. One that is already here is left as it is.")}
    from pathlib import Path
    from urllib.request import urlopen
{_stepping_down(files)}
    for name, address in {{
{listed}    }}.items():
        if not Path(name).exists():
            with urlopen(address, timeout=60) as answer:
                content = answer.read()
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
"""
    return f"{code}\n\n_prepare()"


def _stepping_down(names: Iterable[str]) -> str:
    """Code that leaves room above the working folder for a file such as ``../data/x.csv``."""
    if not (above := sorted(name for name in names if name.startswith("../"))):
        return ""
    place = "chapter-files" + "/work" * max(name.split("/").count("..") for name in above)
    return f"""
    # {_("Work in a subfolder, so that nothing is written outside this notebook's folder.")}
    if not all(Path(name).exists() for name in {above!r}):
        import os

        os.makedirs("{place}", exist_ok=True)
        os.chdir("{place}")
"""


def fill_install_marker(
    html: str, wheel: Wheel, address: str, page_address: str, link: Link
) -> str:
    """Follow a paragraph that has the marker with the real commands and a link to the wheel."""
    if "mlnotes-install" not in html:
        return html
    body = BeautifulSoup(html, "html.parser")
    commands = [f"pip install {_requirement('notebook', wheel)}"]
    blocks = [_commands(commands, address)]
    if wheel.has_book:
        commands = [f"pip install {_requirement('book', wheel)}"]
        commands += [f"mlnotes init my-book{_language_option()}", "mlnotes lab my-book"]
        text = _("These install JupyterLab too, write every chapter into a folder, and open it:")
        blocks += [f"<p>{escape(text)}</p>", _commands(commands, address)]
    if not address:
        text = escape(_how_to_fill_in().format(page=page_address))
        text = re.sub("`(.*?)`", r"<code>\1</code>", text)
        blocks.insert(0, f'<p class="mlnotes-fill-in">{text}</p>')
    text = _("The package is this {wheel}. The one of the same name on PyPI is unrelated.")
    anchor = f'<a href="{link(wheel.path)}" download>{_("wheel file")}</a>'
    blocks.append(f"<p>{escape(text).format(wheel=anchor)}</p>")
    for marker in body.select("span.mlnotes-install"):
        paragraph = marker.find_parent("p") or marker
        paragraph.insert_after(BeautifulSoup("".join(blocks), "html.parser"))
    return str(body)


def _language_option() -> str:
    return "" if current_language() == "en" else f" --language {current_language()}"


def _commands(lines: list[str], address: str) -> str:
    text = "\n".join(lines)
    return (
        '<div class="highlight-text notranslate"><div class="highlight">'
        f'<pre data-with-address="{escape(text)}">{escape(in_full(text, address))}</pre>'
        "</div></div>"
    )
