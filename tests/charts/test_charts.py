import base64
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlnotes.charts import Bars, Chart, Line, Panel, Points, Text
from mlnotes.display import Table

MARKUP = "<script>alert(1)</script> $x^$"


def test_a_readers_text_stays_text_everywhere():
    panel = Panel(Bars([MARKUP], [1], label=MARKUP), Text(0, 0, MARKUP), title=MARKUP)
    html = Chart(
        panel, Table({MARKUP: [MARKUP]}, caption=MARKUP), caption=MARKUP, alt=MARKUP
    )._repr_html_()
    pictures = [base64.b64decode(each).decode() for each in re.findall(r"base64,([\w+/=]+)", html)]
    assert pictures
    assert not any("<script" in text for text in [html, *pictures])


def test_matplotlib_draws_the_data_and_chinese_text(tmp_path):
    figure = Chart(Panel(Line([1, 2], [3, 4]), title="查准率 喜歡看 χ² F₁")).to_figure()
    figure.savefig(tmp_path / "figure.png")  # a missing glyph would be an error
    assert [[1, 3], [2, 4]] in [line.get_xydata().tolist() for line in figure.axes[0].lines]


@given(st.lists(st.floats(-1e9, 1e9), min_size=1))
def test_the_default_frame_holds_the_data(values):
    (layout,) = Chart(Panel(Points(values, values)))._layouts()
    low, high = layout["x"]["limits"]
    assert low <= min(values) <= max(values) <= high
    assert low < high


def test_labelled_series_differ_in_shape_as_well_as_color():
    (layout,) = Chart(Panel(*(Points([1], [k], label=str(k)) for k in range(4))))._layouts()
    assert (
        len({m["shape"] for m in layout["marks"]})
        == len({m["color"] for m in layout["marks"]})
        == 4
    )


def test_tables_align_wide_characters_and_refuse_ragged_columns():
    assert (
        str(Table({"詞": ["a", "西瓜"], "n": np.array([0.5, 10])}))
        == "詞       n\na      0.5\n西瓜  10.0"
    )
    with pytest.raises(ValueError, match="same length"):
        Table({"a": [1], "b": []})
