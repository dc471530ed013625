"""What the page's script says. web/src/types.d.ts lists the same names."""

from mlnotes.i18n import _


def page_messages() -> dict[str, str]:
    """Every message, in the edition's language."""
    return _starting() | _explorers() | _cells() | _changes() | _work() | _exercises()


def _starting() -> dict[str, str]:
    return {
        "live": _("You can run and edit every cell here."),
        "mostlyLive": _("Cells run here, unless they say not."),
        "fromFile": _(
            "Nothing moves, because browsers do not start Python for a page opened as a file. "
            "Serve the site instead, with make serve or mlnotes serve."
        ),
        "starting": _("Starting Python in your browser…"),
        "working": _("Working…"),
        "failed": _("Python could not run, so nothing here will move."),
        "missing": _("A file is missing, perhaps because the book was updated. Reload the page."),
        "stalled": _("A download has stopped. Check your connection."),
        "tooOld": _("This browser cannot run Python. Update it, or download the notebook."),
        "withDetail": _("{problem} ({detail})"),
        "retry": _("Try again"),
        "reload": _("Reload the page"),
    }


def _explorers() -> dict[str, str]:
    return {
        "idle": _("Touch a control to start Python in your browser."),
        "running": _("Live: Python is running in your browser."),
        "point": _("Live: you can also click or drag on the chart."),
        "tooLarge": _("The file is larger than the limit of 100 MB."),
        "unreadable": _("The file could not be opened. Choose it again."),
        "notAPicture": _(
            "This file cannot be read as a picture. Its format is {kind}. Save it as JPEG or PNG."
        ),
        "forCells": _("Until you reload the page, any cell can read this file:"),
        "someMenus": _("Showing {shown} of {count}. Type part of a name to find the others."),
        "play": _("Play"),
        "pause": _("Pause"),
        "resetSettings": _("Reset settings"),
        "share": _("Share these settings"),
        "copied": _("Copied."),
        "noCode": _("The link carries the settings, but not your code."),
        "fullScreen": _("Full screen"),
        "leaveScreen": _("Leave full screen"),
        "code": _("Code"),
    }


def _cells() -> dict[str, str]:
    return {
        "run": _("Run"),
        "stop": _("Stop"),
        "edit": _("Edit"),
        "reset": _("Reset"),
        "undo": _("Undo reset"),
        "cell": _("Cell {cell}"),
        "place": _("{title}, line {line}"),
        "calls": _("The calls that led here"),
        "edited": _("edited"),
        "runningCell": _("Running cell {cell}…"),
        "done": _("Done."),
        "stopped": _("Stopped. Python starts afresh on the next run."),
        "earlierError": _("This cell did not run, because one above it has failed."),
        "stale": _("Out of date: the code has changed, here or above."),
        "staleFile": _("Out of date: your file has changed."),
        "savedResult": _("This result is from your last visit."),
        "update": _("Update"),
        "editor": _("Python code"),
        "completions": _("Completions"),
        "selectionDeleted": _("Selection deleted"),
        "editing": _("Shift+Enter runs. Tab completes or indents. Esc leaves the editor."),
        "blocked": _("This cannot run in a browser. Download the notebook to use it."),
        "needsInstall": _(
            "This cell needs a package that the browser lacks. Download the notebook to run it."
        ),
    }


def _changes() -> dict[str, str]:
    return {
        "inUse": _("your version is in use"),
        "notInUse": _("edited, and not in use until you run it"),
        "madeWith": _("Made with your version of {names}."),
        "mayUse": _("Your version of {names} ran above, and may have changed this."),
        "backToBook": _("Back to the book's"),
        "stoppedAt": _("Your version is in use, but the page stopped at cell {cell}."),
    }


def _work() -> dict[str, str]:
    return {
        "work": _("Your work"),
        "kept": _(
            "Your edits and exercise results are saved in this browser as you type. To keep a "
            "copy, or to go on in another browser, export them."
        ),
        "notSaved": _(
            "Your work is not being saved: this browser's storage is full or switched off. "
            "Export it before you leave this page."
        ),
        "export": _("Export all my work"),
        "import": _("Import"),
        "imported": _("Cells imported: {added}. Already here: {same}. Kept beside yours: {aside}."),
        "notWork": _("This is not a whole file of exported work. Nothing was changed."),
        "newerWork": _("This file is from a newer version of the book. Nothing was changed."),
        "noRoom": _("This browser's storage is full or switched off. Nothing was changed."),
        "onPage": _("Saved cells: {count}"),
        "gone": _("You wrote this in a cell that the chapter no longer has."),
        "otherVersion": _("This is another version of your work in “{title}”."),
        "swap": _("Swap it with the cell's code"),
        "copy": _("Copy"),
        "discard": _("Discard"),
        "reallyDiscard": _("Discard this code for good?"),
        "noDownload": _("The notebook could not be fetched. Try again, or export your work."),
    }


def _exercises() -> dict[str, str]:
    return {
        "byHand": _("An exercise by hand"),
        "typeAnswer": _("Type your answer first."),
        "solved": _("{solved} of {count} checked exercises solved"),
        "goOn": _("Go on where you left off:"),
    }
