"""Who speaks a line, and how its text is filled in."""

import pytest

from fission.core.problems import BadInput
from fission.session.migrations.story import TO_3
from fission.story.events import Notified, Spoken
from fission.story.game import Story
from fission.story.text import Style, styled
from tests.support.rpy import drafted, read_through, started


def heard(story, *replies):
    """Each line that waits for the reader, from a save that is made at it."""
    lines, left = [], list(replies)
    while not story.outcome:
        story = Story.restore(story.script, story.snapshot())
        if story.commands() == ["next"]:
            lines.append(f"{story.view().speaker or ''}|{story.view().text}")
        story.apply("next" if story.commands() == ["next"] else left.pop(0))
    return lines


# Speakers


def test_a_speaker_whose_condition_fails_is_passed_over():
    story = started("""
        define aside = Character("Aside", condition="hints and not done")
        define whisper = Character(kind=aside, what_prefix="(", what_suffix=")")
        default hints = False
        default done = False
        aside "One."
        extend " More."
        whisper "Two."
        "Three."
        "Four." (condition="hints")
        $ hints = True
        whisper "Five."
    """)
    assert story.opening == [Spoken("", "Three.")]
    assert heard(story) == ["|Three.", "Aside|(Five.)"]


def test_arguments_change_a_speaker_for_one_line():
    story = started("""
        define e = Character("Eve", who_suffix=":")
        default alias = "Fox"
        e "One." (name="Stranger", who_color="#f80")
        e "Two." with vpunch (name=alias + "y", what_prefix="<", what_size=9) id two
        e "Three." (name=None)
        "Four." (name="Voice")
        e "Five."
    """)
    assert story.state.said.colour == "#ff8800"
    assert heard(story) == ["Stranger:|One.", "Foxy:|<Two.", "|Three.", "Voice|Four.", "Eve:|Five."]


@pytest.mark.parametrize("line", ['e "Well?" (interact=False)', 'e "Well?" nointeract', 'quick "Well?"'])
def test_a_line_that_does_not_wait_is_shown_with_what_follows(line):
    cast = 'define e = Character("E")\ndefine quick = Character("E", interact=False)\n'
    view = started(f'{cast}{line}\nmenu:\n  "Go":\n    pass').view()
    assert (view.speaker, view.text, view.choices) == ("E", "Well?", ["Go"])
    before_a_pause = started(f'{cast}{line}\npause 2\n"On."').view().text
    assert (before_a_pause, styled(before_a_pause).hurried) == ("Well?", True)


def test_a_name_is_worked_out_once_unless_it_is_dynamic():
    story = started("""
        define first = "Ann"
        define fixed = Character(first + " Lee", what_suffix="!" * 2)
        define live = Character("first.upper()", dynamic=True, who_prefix="Dr ")
        $ made = Character(first)
        $ first = "Bo"
        fixed "A"
        live "B, says [live]"
        made "C"
        $ made = Character(first)
        made "D"
    """)
    assert heard(story) == ["Ann Lee|A!!", "Dr BO|B, says BO", "Ann|C", "Bo|D"]


def test_renpys_own_speakers_can_be_redefined():
    story = started("""
        define adv = Character(None, what_suffix="~")
        define name_only = Character(kind=adv, who_prefix="[[", who_suffix="]")
        define title = Character(kind=centered)
        define e = Character("E")
        default guest = "Kit"
        title "A"
        "B"
        $ narrator = Character("Teller", what_suffix="")
        "C"
        "Sam" "D"
        guest "E"
        e "F"
    """)
    assert story.view().middle
    assert heard(story) == ["|A", "|B", "Teller|C", "[Sam]|D~", "[Kit]|E~", "E|F~"]


def test_characters_that_differ_only_in_a_condition_stay_apart():
    text = '$ e = Character("E")\ne "A"\n$ e = Character("E", condition="False")\ne "B"\n"C"'
    story = started('define build.name = "tale"\n' + text)
    assert story.state.variables == {"e": "\n5e929f2af6083e0862eced6487896a47"}  # as release 0.2.0 stored it
    assert heard(story) == ["E|A", "|C"]


def test_a_variable_may_have_the_name_of_a_character_in_its_own_namespace():
    assert heard(started('define character.e = Character("E")\ndefault e = 5\ne "[e]"')) == ["E|5"]


def test_names_that_refer_to_each_other_come_to_an_end():
    assert heard(started('define a = Character("a[b]")\ndefine b = Character("b[a]")\n"[a]"')) == ["|ab"]


@pytest.mark.parametrize(
    ("parting", "texts"), [("double", ["a b", "c"]), ("single", ["a", "b", "c"]), ("none", ["a\nb\n\nc"])]
)
def test_a_monologue_is_parted_as_its_own_file_says(parting, texts):
    first = f'rpy monologue {parting}\nlabel start:\n  """\n  a\n  b\n\n  c\n  """\n  jump on'
    assert read_through(started(first, b="label on:\n  ```\n  d\n  e\n  ```")) == [*texts, "d e"]


def test_a_raw_string_keeps_its_backslashes_and_spaces():
    assert heard(started('define e = Character("E")\nr"a\\n  b"\ne r"c\\d"')) == ["|a\\n  b", "E|c\\d"]


# Text

VALUES = """
default n = 3.5
default who = "ann"
default loud = "{b}no{/b}"
default rate = "5%% [[x]"
default greeting = "Hi [who!c], [inner!i]"
default inner = "[n]"
default table = {"a]": 1, "b:c": 2}
"""


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"9%% 9\% 9% %(who)s %(n).2f %(n)d %(loud)s %%(who)s", "9% 9% 9% ann 3.50 3 {b}no{/b} %(who)s"),
        ("[loud] [loud!q] [loud!uq]", "no {b}no{/b} {B}NO{/B}"),
        ("[greeting] / [greeting!i]", "Hi [who!c], [inner!i] / Hi Ann, 3.5"),
        ("[rate]", "5%% [[x]"),
        ("[who!r] [n!s:>5]. [who!cl] [who:>4!c] [who!u:-<4]", "'ann'   3.5. Ann  Ann ANN-"),
        ("[n:g] [n:*^9] [n:+08.2f] [1234:_] [255:#x] [n:.0%]", "3.5 ***3.5*** +0003.50 1_234 0xff 350%"),
        ("[n=] [who=] [who=!s] [n=:.2f] [n != 1] [n == 1]", "n=3.5 who='ann' who=ann n=3.50 True False"),
        ("[table['a]']] [table['b:c']] [who[1:]] [table]", "1 2 nn {'a]': 1, 'b:c': 2}"),
        ("a{alt}heart{/alt}{noalt}<3{/noalt} {{done} b{done}c", "a<3 {done} b"),
    ],
)
def test_a_text_is_filled_in(written, shown):
    story = started(f'{VALUES}"{written}"')
    assert story.view().text == Story.restore(story.script, story.snapshot()).view().text == shown


def test_a_value_styles_the_text_around_it():
    line = styled(started('default on = "{i}"\ndefault ink = "#f80"\n"a[on]b{color=[ink]}c"').view().text)
    assert [style for _, style in line.runs(0, 3)] == [
        Style(),
        Style(italic=True),
        Style(italic=True, colour="#ff8800"),
    ]


@pytest.mark.parametrize("field", ["[n:999999999]", "[n:.999999f]", "[who:d]", "%(who)d"])
def test_a_layout_that_does_not_fit_is_refused_at_its_line(field):
    with pytest.raises(BadInput, match=r"a\.rpy:8: the value does not fit"):
        started(f'{VALUES}"{field}"')


def test_a_value_that_names_itself_comes_to_an_end():
    assert started('default a = "x[a!i][a!i]"\n"[a!i]"').view().text == "x"


@pytest.mark.parametrize("typed", ["{b}x{/b}{w}", "[secret]", "%(secret)s", "{{ [[ %%", "{nw}{done}"])
def test_what_was_typed_stays_text_whatever_the_script_does_with_it(typed):
    story = started("""
        default secret = 7
        define me = Character("kept[0]", dynamic=True)
        $ kept = ["".join(list(renpy.input("Who?").strip().lower()))]
        $ persistent.name = "{i}" + kept[0] + "{/i}"
        $ renpy.notify("[secret] " + kept[0])
        me "[persistent.name!i] [me] %(secret)s"
    """)
    assert Notified(f"7 {typed}") in story.apply(f"answer {typed}")
    assert story.state.answers == [typed]
    assert heard(story) == [f"{typed}|{typed} {typed} 7"]


def test_a_directive_that_is_not_known_says_what_to_write():
    assert "rpy monologue double|single|none" in drafted('rpy monologue triple\n"A"')[1].errors[0].render()


# Characters and settings as values


RENAMING = """
    define e = Character("Ann", color="#f80")
    define other = Character("Ann")
    e "I am [e.name]."
    $ e.name = "Bo"
    $ e.what_suffix += "!"
    e "Now [e], not [other]"
    $ who = e
    $ who.name = who.name.upper()
    who "Or [e.name]"
    $ e = Character("Cy")
    e "Anew."
"""


def test_a_character_can_be_changed_in_play_and_is_saved_so():
    assert heard(started(RENAMING)) == ["Ann|I am Ann.", "Bo|Now Bo, not Ann!", "BO|Or BO!", "Cy|Anew."]


def test_stepping_back_takes_a_new_name_back():
    story = started(RENAMING)
    story.apply("next")
    assert (story.view().speaker, story.state.said.colour) == ("Bo", "#ff8800")
    story.step_back()
    story.show_line_afresh()
    assert (story.view().speaker, story.view().text) == ("Ann", "I am Ann.")


def test_a_name_may_come_from_a_function():
    story = started("""
        init python:
            def title():
                return "Sir" if knighted else "Boy"
        define me = Character(title, dynamic=True)
        default knighted = False
        me "A"
        $ knighted = True
        me "B"
    """)
    assert heard(story) == ["Boy|A", "Sir|B"]


def test_a_text_shows_the_projects_settings():
    options = 'define config.name = _("Tea")\ndefine config.version = "1.2"'
    assert (
        started('label start:\n  "[config.name!t] [config.version]"', options=options).view().text
        == "Tea 1.2"
    )


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('$ a = Character("A")\n$ b = Character("A")\n$ a.name = "B"\na "1"\nb "2"', ["B|1", "A|2"]),
        ('$ all = [Character(n) for n in "AB"]\n$ a, b = all\na "1"\nb "2"', ["A|1", "B|2"]),
        ('default n = "A"\ndefault a = Character(n)\n$ n = "B"\na "1"', ["A|1"]),
        ('define b = Character("B")\n$ a = Character("A" * 2)\na "1"\n$ a = b\na "2"', ["AA|1", "B|2"]),
        ('define a = Character("A")\n$ a.who_args["color"] = "#f00"\n$ a("1", name="C")', ["C|1"]),
    ],
)
def test_each_character_that_is_made_is_its_own(text, lines):
    assert heard(started(text)) == lines


def test_what_a_line_calls_happens_once():
    roll = '"[renpy.random.random()]"\n'
    lines = heard(started(f'default bag = [1, 2]\n"[bag.pop()]"\n"[bag]"\n{roll}{roll}'))
    assert (lines[:2], len(set(lines))) == (["|2", "|[1]"], 4)


def test_the_scripts_filter_has_lines_and_options():
    story = started('define config.say_menu_text_filter = str.upper\nmenu:\n  "So?"\n  "Go":\n    pass')
    assert (story.view().text, story.view().choices) == ("SO?", ["GO"])


def test_a_replay_hashes_what_was_typed_and_an_older_save_keeps_it_as_text():
    story = started('$ name = renpy.input("Who?")\n"1"\n"[name]"')
    story.apply("answer {b}[x]")
    assert story.fingerprint()[1]["name"] == "{b}[x]"
    older = story.snapshot() | {"variables": {"name": "{b}[x]"}}
    TO_3.state(older, {})
    assert read_through(Story.restore(story.script, older)) == ["1", "{b}[x]"]


@pytest.mark.parametrize(
    ("who", "name"),
    [
        ("cast[0]", "Ann"),
        ("cast[n[0]] happy", "Bo"),
        ('roles["the [x]"]', "Ann"),
        ("(None if n else a)", None),
        ('Character("Cy")', "Cy"),
        ("cast.pop(0)", "Ann"),
    ],
)
def test_a_speaker_may_be_an_expression(who, name):
    story = started(f"""
        define a = Character("Ann")
        default cast = [a, "Bo"]
        default roles = {{"the [x]": a}}
        default n = [1]
        {who} "Hi."
        menu:
            a "And?"
            "Go":
                pass
    """)
    for game in (story, Story.restore(story.script, story.snapshot())):
        assert (game.view().speaker, game.view().text) == (name, "Hi.")
