"""The settings with which each control of an explorer must change its chart."""

from mlnotes.explorers._controls import Upload

# These act on a reader's own file, so the tests that bring one cover them.
_NEED_A_FILE = {"study_table": {"encoding", "decimal", "label"}}


def settings_to_try(explorer):
    offers = explorer._resolve({})[1]
    return {
        name: offers.get(name) or control.ends()
        for name, control in explorer.controls.items()
        if not isinstance(control, Upload)
        and name not in _NEED_A_FILE.get(explorer.function.__name__, ())
    }
