"""The settings with which to try an explorer, and the chart that native Python then gives."""

import json

from mlnotes._live.kernel import Kernel
from mlnotes.explorers import Explorer, Pick
from mlnotes.explorers._controls import Upload
from tests.support.book import CHAPTERS, declared

# These act on a reader's own file, so the tests that bring one cover them.
_NEED_A_FILE = {
    "study_table": {"sheet", "header", "delimiter", "encoding", "decimal", "roles", "label"}
}

EXPLORERS = {
    name: value
    for chapter in CHAPTERS
    for name, value in declared(chapter, "explorers").items()
    if isinstance(value, Explorer)
}


def native_chart(name, settings):
    return json.loads(json.dumps(Kernel(len).draw(name, settings)["chart"]))


def settings_to_try(explorer):
    offers = explorer._resolve({})[1]
    return {
        name: list(offers[name]) if isinstance(control, Pick) else control.ends()
        for name, control in explorer.controls.items()
        if not isinstance(control, Upload)
        and name not in _NEED_A_FILE.get(explorer.function.__name__, ())
    }
