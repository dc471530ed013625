import dataclasses
import re

import pytest

from mlnotes.display import Result
from mlnotes.i18n import set_language
from tests.support.public import DEFINITIONS

SHOWN_BY_FIELD = [
    each
    for each in dict.fromkeys(value for value in DEFINITIONS.values() if isinstance(value, type))
    if issubclass(each, Result) and each is not Result and each.to_table is Result.to_table
]


def labels(kind, language):
    result = kind(*[0] * len(dataclasses.fields(kind)))
    set_language(language)
    try:
        return [line.rsplit(maxsplit=1)[0] for line in str(result).splitlines()[1:]]
    finally:
        set_language("en")


@pytest.mark.parametrize("kind", SHOWN_BY_FIELD)
def test_a_field_has_its_chinese_name_beside_the_one_to_type(kind):
    names = [field.name for field in dataclasses.fields(kind)]
    assert labels(kind, "en") == names
    for language in ("zh-Hans", "zh-Hant"):
        for name, label in zip(names, labels(kind, language), strict=True):
            assert re.fullmatch(rf".*[一-鿿].*（{name}）", label)
