"""What a teacher sets in ``_config.yml``."""

from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from mlnotes.i18n import LANGUAGES
from mlnotes.publish.yaml_file import YamlFile, suggestion

CATALOGUES = "book/locale"
DEFAULT_TITLE = "mlnotes"
_SETTINGS = ("editions", "solutions")


class Settings(NamedTuple):
    """The settings of a book.

    ``editions`` is never empty, and its first lies at the site's root. ``address`` is the site's
    public address with a closing slash, or "" if that is not known.
    """

    title: str
    editions: tuple[str, ...]
    solutions: bool
    address: str


def read_settings(folder: Path) -> Settings:
    """The settings of the book in ``folder``. A mistake in them raises ``BookError``."""
    config = YamlFile(folder, "_config.yml")
    ours = _section(config, "mlnotes")
    for name in ours:
        if name not in _SETTINGS:
            advice = suggestion(name, _SETTINGS) or f": it has {' and '.join(_SETTINGS)}"
            raise config.error(("mlnotes", name), f"mlnotes has no setting {name}{advice}")
    for name in config.data:
        if name not in ("mlnotes", "title") and (advice := suggestion(name, ["mlnotes", "title"])):
            raise config.error((name,), f"there is no setting {name}{advice}")
    for name in _SETTINGS:
        if name in config.data:
            raise config.error((name,), f'{name} belongs under "mlnotes:", indented by two spaces')
    solutions = ours.get("solutions", True)
    if not isinstance(solutions, bool):
        problem = f"solutions must be true or false, not {solutions!r}"
        raise config.error(("mlnotes", "solutions"), problem)
    return Settings(_title(config), _editions(config, folder), solutions, _address(config))


def sphinx_settings(folder: Path) -> dict[Any, Any]:
    """What the book in ``folder`` hands straight to Sphinx."""
    return _section(YamlFile(folder, "_config.yml"), "sphinx", "config")


def written_language(folder: Path) -> str:
    """The language in which the pages in ``folder`` are written."""
    locale = sphinx_settings(folder).get("language")
    return next((code for code, each in LANGUAGES.items() if each.locale == locale), "en")


def untranslated_editions(folder: Path) -> list[str]:
    """The editions that the settings ask for, and that this copy has no translations to make."""
    asked = _section(YamlFile(folder, "_config.yml"), "mlnotes").get("editions", [])
    return [code for code in asked if code not in read_settings(folder).editions]


def _section(config: YamlFile, *path: str) -> dict[Any, Any]:
    found = (_section(config, *path[:-1]) if path[1:] else config.data).get(path[-1])
    if found is not None and not isinstance(found, dict):
        raise config.error(path, f'{path[-1]} needs indented lines of "name: value" under it')
    return found or {}


def _title(config: YamlFile) -> str:
    title = config.data.get("title", DEFAULT_TITLE)
    if not isinstance(title, str) or not title.strip():
        raise config.error(("title",), 'title must be text, such as "Machine learning 101"')
    return " ".join(title.split())


def _editions(config: YamlFile, folder: Path) -> tuple[str, ...]:
    written = written_language(folder)
    translated = written == "en" and (folder / CATALOGUES).is_dir()
    possible = list(LANGUAGES) if translated else [written]
    path = ("mlnotes", "editions")
    editions = _section(config, "mlnotes").get("editions", possible)
    if not isinstance(editions, list) or not editions:
        problem = f"editions must be a list of one or more of [{', '.join(LANGUAGES)}]"
        raise config.error(path, f"{problem}, in square brackets")
    for index, edition in enumerate(editions):
        if edition not in list(LANGUAGES):
            problem = f"there is no edition {edition}: choose from {', '.join(LANGUAGES)}"
            raise config.error((*path, index), problem)
    if not (chosen := tuple(code for code in possible if code in editions)):
        problem = f"this copy is in {written} alone, with no translations in {CATALOGUES}"
        raise config.error(path, f"{problem}, so its editions must include {written}")
    return chosen


def _address(config: YamlFile) -> str:
    address = _section(config, "html").get("baseurl") or ""
    try:
        parts = urlsplit(str(address))
        whole = parts.scheme in ("http", "https") and bool(parts.netloc)
    except ValueError:
        whole = False
    if address and not whole:
        problem = "baseurl must be a whole address, such as https://example.org/course/"
        raise config.error(("html", "baseurl"), problem)
    return address and f"{address.rstrip('/')}/"
