"""A column of text, and which of its cells stand for a missing value."""

from collections.abc import Sequence

import numpy as np

from mlnotes._arrays import Array
from mlnotes.datasets._cells import MISSING_MARKS, is_gap
from mlnotes.i18n import _

TRUTH = {"true": 1.0, "false": 0.0}
_MOST_CHARACTERS = 20_000_000
# The company in which NA is Namibia or North America: ISO 3166's codes, and those of regions.
_PLACES = """
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS
    BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE
    EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM
    HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC
    LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NC
    NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA
    SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR
    TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW
    UK EU OC AN AP EMEA APAC APJ LATAM MEA MENA ANZ ASIA SEA OCE EUW EUNE ROW
"""


def text_column(cells: Sequence[str]) -> Array:
    """The cells as text. One very long cell does not make every other take as much room."""
    roomy = len(cells) * max(map(len, cells)) <= _MOST_CHARACTERS
    return np.array([str(cell) for cell in cells], dtype=str if roomy else object)


def label_column(name: str, cells: Sequence[str]) -> tuple[Array, list[str]]:
    """The cells as text, with "" for a mark such as NA; and notes on that."""
    labels = set(cells) - {""}
    marks = labels & MISSING_MARKS
    if _are_truth_values(labels):  # these leave no room for a label "None" or "-"
        marks = set(filter(is_gap, labels))
    notes = []
    if "NA" in marks and _are_places(labels - marks):
        marks.remove("NA")
        note = _("In column {column}, “NA” stands among codes of places, and was kept as one.")
        notes.append(note.format(column=name))
    if marks:
        note = _(
            "In column {column}, “{marks}” was read as missing. If it is a real value, "
            "list the column under text (in a page, set its role to category)."
        )
        notes.append(note.format(column=name, marks="”, “".join(sorted(marks))))
        cells = ["" if cell in marks else cell for cell in cells]
    return text_column(cells), notes


def _are_truth_values(labels: set[str]) -> bool:
    others = (label for label in labels if label.lower() not in TRUTH)
    return all(map(is_gap, others)) and any(label.lower() in TRUTH for label in labels)


def _are_places(labels: set[str]) -> bool:
    return 5 * len(labels.intersection(_PLACES.split())) >= 4 * len(labels) > 0
