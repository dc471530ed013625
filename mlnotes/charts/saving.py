"""Writing a file whole or not at all, and never over another unless that is asked for."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path

from mlnotes._checks import joined
from mlnotes.i18n import _

Destination = str | os.PathLike[str]


def check_destination(path: Destination, suffixes: Collection[str], overwrite: bool) -> Path:
    """The path, if a file with one of these suffixes may be written there."""
    if not isinstance(path, str | os.PathLike):
        message = _("path must be the name of a file, not {kind}")
        raise ValueError(message.format(kind=type(path).__name__))
    target = Path(path).expanduser()
    if target.is_dir():
        message = _("{target} is a folder: add the name of a file")
        raise IsADirectoryError(message.format(target=target))
    if target.suffix.lower() not in suffixes:
        endings = joined(suffixes, _("{first} or {second}"))
        message = _("path must end in {endings}, but is {name!r}")
        raise ValueError(message.format(endings=endings, name=target.name))
    if not target.parent.is_dir():
        message = _("there is no folder {folder} to save {name} in")
        raise FileNotFoundError(message.format(folder=target.parent, name=target.name))
    if os.path.lexists(target) and not overwrite:
        raise _taken(target)
    return target


def write_whole(target: Path, content: str | bytes, overwrite: bool) -> Path:
    """Write beside the target and then rename, so that a failure leaves all as it was."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    final = target.resolve() if overwrite else target  # a link keeps pointing at its file
    draft = final.with_name(f".mlnotes-{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not overwrite:
            _rename_if_free(draft, final)
            return target
        if final.exists():
            shutil.copymode(final, draft)
        draft.replace(final)
    except FileExistsError:
        raise _taken(target) from None
    except OSError as error:
        raise type(error)(error.errno, error.strerror or str(error), str(target)) from None
    finally:
        if draft.exists():
            draft.unlink()
    return target


def _rename_if_free(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)
    except FileExistsError:
        raise
    except (OSError, AttributeError):
        # A memory stick or a browser has no hard links, so claim the name first.
        target.touch(exist_ok=False)
        try:
            draft.replace(target)
        except BaseException:
            target.unlink()
            raise


def _taken(target: Path) -> FileExistsError:
    message = _("{target} exists: choose another name, or pass overwrite=True")
    return FileExistsError(message.format(target=target))
