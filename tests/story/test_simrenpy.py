import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fission.authoring.checks import check
from fission.core.grid import Point
from fission.core.problems import BadInput, Invalid
from fission.story.conditions import parse_condition
from fission.story.script import Asset
from fission.story.statements import Say
from tests.support.builders import compile_script, problems_of, script_from, story_from


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('Amy "Hello."', Say("Amy", "Hello.")),
        ('NULL "Rain."', Say(None, "Rain.")),
        ('middle "  Part One "', Say(None, "  Part One ", middle=True)),
        ('??? "Who?"', Say("???", "Who?")),
        ("彩奈\u3000“你好。”", Say("彩奈", "你好。")),
        ('\tAmy\t"Tabs"  ', Say("Amy", "Tabs")),
        ('NULL "   "', Say(None, "   ")),
        ('Amy "He said "no" # twice."', Say("Amy", 'He said "no" # twice.')),
        ('Amy "Hm."  # a remark', Say("Amy", "Hm.")),
        ('Amy "Hm."  # or "Hmm."', Say("Amy", "Hm.")),
        ('Amy "He said "press the # key" twice."', Say("Amy", 'He said "press the # key" twice.')),
        ('Amy "[laughs] [/ <b> \x1b[31m"', Say("Amy", "[laughs] [/ <b> [31m")),
        *(
            (f'{word} "Hi."', Say(word, "Hi."))
            for word in ("menu", "option", "label", "image", "travel", "#1")
        ),
    ],
)
def test_a_word_and_quoted_text_is_always_dialogue(line, said):
    assert script_from(line).statements[1:] == [said]


def test_declarations_comments_and_the_case_of_plot_start():
    text = (
        'image sky "a b/sky.png" size 16 9\naudio hum "hum.ogg"\ncolor 彩奈 1 2 3\n'
        '# say "this" later\n  \nplot_start:\nshow sky at -1 2 # up'
    )
    script = compile_script(text, "test.txt")
    assert script.images == {"sky": Asset("a b/sky.png", 1, Point(16, 9))}
    assert (script.sounds, script.colors) == ({"hum": Asset("hum.ogg", 2)}, {"彩奈": "#010203"})
    assert (len(script.statements), script.warnings) == (2, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('Amy "Never closed', "the quote is never closed"),
        ('"No speaker."', "needs a speaker"),
        ("Amy “He said “no” and left", '"and left" is outside the quotes'),
        ('Amy Pond "Hi."', "one word, such as Amy_Pond"),
        ("Amy Hello.", 'dialogue is written NAME "text"'),
        ("amy waves", "amy joins|leaves"),
        ("label :", "label NAME"),
        ("scene bg room", "the nearest here is: show NAME at X Y"),
        ("$ trust += 1", "the nearest here is: set NAME"),
        ("with fade", "remove it"),
        ('"Yes":', 'option "text" -> LABEL'),
        ("jmup well", "did you mean jump?"),
        ("jump wel", "did you mean well?"),
        ("jump well when x", "only `if CONDITION`"),
        ("jump well if x = 1", "write =="),
        ("jump well if (x", "ends too soon"),
        ("jump well if __import__(os)", "( does not belong here"),
        ("jump well if " + "(" * 200, "limit of 50 levels"),
        ("label well", "already on line 2"),
        ('option "Go." -> well', "must follow `menu`"),
        ("menu", "at least one option"),
        ("color Amy 1 2 300", "from 0 to 255"),
        ("battle 0", "whole number from 1"),
        ("set not", "cannot name a variable"),
        ("give meat", "give ITEM N"),
        ('Amy "' + "a" * 20_000 + '"', "limit is 20000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_its_line_and_cause(line, cause):
    [(number, text)] = problems_of(script_from, f"label well\n{line}")
    assert number == 3
    assert cause in text


def test_a_question_inside_a_menu_is_one_error():
    [(line, text)] = problems_of(script_from, 'label a\nmenu\nAmy "Well?"\noption "A" -> a\noption "B" -> a')
    assert (line, "any question above `menu`" in text) == (5, True)


def test_a_comment_with_quotes_may_follow_an_option_or_a_declaration():
    script = script_from(
        'label a\nmenu\noption "Go." -> a # the "good" "one"', 'image b "b.png" size 1 1 # "old"\n'
    )
    assert [(each.text, each.label) for each in script.statements[-1].options] == [("Go.", "a")]
    assert script.images["b"].path == "b.png"


def test_every_error_is_listed_up_to_a_limit():
    assert [line for line, _ in problems_of(script_from, 'jump away\nAmy "a\nNULL "fine"\nwhat')] == [2, 3, 5]
    assert "limit of 100 errors" in problems_of(script_from, "what\n" * 500)[-1][1]


@pytest.mark.parametrize(("text", "cause"), [('Amy "Hi."', "Plot_Start:"), ("", "no story here")])
def test_a_script_needs_its_start(text, cause):
    [(_, said)] = problems_of(compile_script, text, "test.txt")
    assert cause in said


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("one", True),
        ("unset", False),
        ("two>one and one>=1 and one<=1 and one!=2 and one==1 and -1<0", True),
        ("one or unset and unset", True),
        ("(one or unset) and unset", False),
        ("not one > two", True),
        ("(two or unset) == 1", True),
        ("NOT not 信任", True),
        (" and ".join(["one"] * 3000), True),
    ],
    ids=lambda value: str(value)[:30],
)
def test_conditions(condition, holds):
    story = story_from('set one 1\nset two 2\nset 信任 3\nNULL "Now."')
    assert story.holds(parse_condition(condition)) == holds


WORDS = [
    "label",
    "jump",
    "if",
    "menu",
    "option",
    "->",
    '"',
    "“",
    "a",
    "1",
    "-",
    "(",
    ")",
    "not",
    "set",
    "#",
    "#1000",
    "start",
    "choice",
    "#end",
    "1.",
    "Plot_Start:",
    "\n",
    "\n",
    "²",
    "<",
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(WORDS) | st.text(st.characters(exclude_categories=["Cs"]), max_size=3)).map(
        " ".join
    )
)
def test_any_text_compiles_or_is_refused_with_a_line(text):
    for opening in ("Plot_Start:\n", "#1000 start\n"):
        try:
            lines = compile_script(opening + text, "test.txt").lines
        except BadInput as error:
            lines = [problem.line for problem in error.problems]
        assert all(1 <= line <= text.count("\n") + 2 for line in lines)
    with contextlib.suppress(Invalid):
        assert story_from('NULL "Now."').holds(parse_condition(text)) in (True, False)


def test_a_real_script(compat):
    findings = check(str(compat / "story" / "prologue.txt"))
    assert (findings.errors, findings.summary["lines"]) == ([], 42)
