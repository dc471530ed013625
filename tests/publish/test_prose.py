import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from mlnotes.publish.prose import unsupported_numbers


@pytest.mark.parametrize(
    ("prose", "missing"),
    [
        ("It is 0.279, or 27.9%, of 1,200 samples.", []),
        ("See Table 1-6 and Fisher (1936), and try `55` or 3.", []),
        ("It is 0.281, or 29%.", ["0.281", "29%"]),
        ("It is −0.279.", ["−0.279"]),
    ],
)
def test_a_number_must_come_from_a_cell(prose, missing):
    cell = new_code_cell("share(1200)", outputs=[new_output("stream", text="0.27894")])
    assert unsupported_numbers([cell, new_markdown_cell(prose)]) == missing


def test_a_number_typed_into_a_caption_does_not_support_itself():
    text = "The best score is 0.93"
    cell = new_code_cell(f"print({text!r})", outputs=[new_output("stream", text=text)])
    assert unsupported_numbers([cell]) == ["0.93"]
