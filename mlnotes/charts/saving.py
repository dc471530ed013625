"""Writing a file whole or not at all, and never over another unless that is asked for."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path

Destination = str | os.PathLike[str]


def check_destination(path: Destination, suffixes: Collection[str], overwrite: bool) -> Path:
    """The path, if a file with one of these suffixes may be written there."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"path must be the name of a file, not {type(path).__name__}")
    target = Path(path).expanduser()
    if target.is_dir():
        raise IsADirectoryError(f"{target} is a folder: add the name of a file")
    if target.suffix.lower() not in suffixes:
        raise ValueError(f"path must end in {' or '.join(suffixes)}, but is {target.name!r}")
    if not target.parent.is_dir():
        raise FileNotFoundError(f"there is no folder {target.parent} to save {target.name} in")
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
    return FileExistsError(f"{target} exists: choose another name, or pass overwrite=True")
