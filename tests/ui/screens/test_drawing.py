from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from fission.ui.screens.drawing import Span, comma_list, fit, paragraph, width_of, wrap


def texts(text, width):
    return ["".join(span.text for span in line).rstrip() for line in paragraph(text, width)]


def test_english_wraps_at_words_and_a_long_word_is_cut():
    assert texts("the quick brown fox", 9) == ["the quick", "brown fox"]
    assert texts("abcdefgh", 3) == ["abc", "def", "gh"]


def test_chinese_wraps_by_display_width_and_punctuation_starts_no_line():
    assert texts("我们到了，真的到了。", 8) == ["我们到", "了，真的", "到了。"]


@given(st.text("ab 你好，(“e\u0301😀"), st.integers(2, 12))
def test_wrapping_loses_nothing_and_never_overflows(text, width):
    lines = texts(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(cell_len, lines)) <= width
    assert width_of(fit([Span(text)], width)) == width


def test_no_line_of_a_list_begins_with_a_comma():
    lines = wrap(comma_list([Span("ab"), Span("cd", "red"), Span("ef")], ", "), 6)
    assert ["".join(span.text for span in line).strip() for line in lines] == ["ab,", "cd, ef"]
