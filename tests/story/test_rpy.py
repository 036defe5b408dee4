"""What each form of `.rpy` means."""

from textwrap import dedent

import pytest
from msgspec import ValidationError

from fission.core.problems import BadInput
from fission.story.branches import branches
from fission.story.edits.watching import hot_reload
from fission.story.events import Notified
from fission.story.game import Story
from fission.story.statements import Fight, Play
from fission.story.text import Style, styled
from tests.support.builders import script_from
from tests.support.rpy import compiled, drafted, read_through, started

# Speech and text


def test_each_way_to_speak():
    story = started("""
        define e = Character(_("Eileen"), color="#fc8", what_prefix="<", what_suffix=">")
        define me = Character("[player]")
        default player = "Pat"
        label start:
            e "One."
            extend " Two."
            me "Three,
                four."
            "A stranger" 'It\\'s "me".'
            centered "Five."
            “Six.”
            $ e = Character("Nobody")
            e \"""
            Seven.

            Eight, says [e].
            \"""
    """)
    assert story.state.said.colour == "#ffcc88"
    seen = []
    while not story.outcome:
        seen.append((story.view().speaker, story.view().text, story.view().middle))
        story.apply("next")
    assert seen == [
        ("Eileen", "<One.>", False),
        ("Eileen", "<One. Two.>", False),
        ("Pat", "Three, four.", False),
        ("A stranger", 'It\'s "me".', False),
        (None, "Five.", True),
        (None, "Six.", False),
        ("Nobody", "Seven.", False),
        ("Nobody", "Eight, says Nobody.", False),
    ]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[n] [xs[0]] [n + 1] [n:.1f] [s!u] [persistent.x]", "2 a 3 2.0 AB None"),
        (r"[[n] {{b} \[n] 100%% 5% a\nb \u00e9\ \ c", "[n] {b} [n] 100% 5% a\nb é  c"),
        ("{b}a{/b}{font=x.ttf}b{/font}{w}c{p}d{#note}{nw}{done}e", "abc\nd"),
        ("[laughs] [two words] [/ <b>", "[laughs] [two words] [/ <b>"),
        ("a\x1b[31m\\u001bb", "a[31mb"),
    ],
)
def test_values_tags_and_escapes(written, shown):
    assert started(f'default n = 2\ndefault s = "ab"\ndefault xs = ["a"]\n"{written}"').view().text == shown


def test_tags_give_styles_and_waits():
    line = styled(
        started('"a{i}b{color=#f80}c{/color}{/i}d{w=.5}{size=*1.5}{cps=5}e{/cps}{/size}{p}{nw}"').view().text
    )
    assert list(line.runs(0, 5)) == [
        ("a", Style()),
        ("b", Style(italic=True)),
        ("c", Style(italic=True, colour="#ff8800")),
        ("d", Style()),
        ("e", Style(scale=1.5, cps=5)),
    ]
    assert (line.waits, line.hurried) == ([(4, 0.5), (5, None)], True)


ASKING = """
    default secret = 7
    define me = Character("[name]")
    $ name = renpy.input("Who?", default="Pat", length=12, exclude="x").strip()
    $ renpy.notify("Hello " + name)
    me "I am [name]."
"""


@pytest.mark.parametrize(
    ("command", "name"),
    [("answer [secret]{b}", "[secret]{b}"), ("ANSWER Max Power the 3rd", "Ma Power the"), ("next", "Pat")],
)
def test_a_typed_name_stays_text(command, name):
    story = started(ASKING)
    assert story.view().asking == "Who?"
    assert Notified(f"Hello {name}") in story.apply(command)
    view = Story.restore(story.script, story.snapshot()).view()
    assert (view.speaker, view.text, view.asking) == (name, f"I am {name}.", None)


# Flow and values


@pytest.mark.parametrize(("n", "texts"), [(1, "one inner"), (2, "two"), (3, "many"), (4, "many four")])
def test_one_branch_of_an_if_is_taken(n, texts):
    story = started(f"""
        default n = {n}
        if n == 1:
            "one"
            if n:
                "inner"
        elif n == 2:
            "two"
        else:
            "many"
        if n == 4:
            "four"
        "end"
    """)
    assert read_through(story) == [*texts.split(), "end"]


def test_labels_nest_fall_through_and_cross_files():
    first = """
        label before:
            "never"
        label start:
            "1"
            label .inner:
                "2"
        label empty:
        label last:
            jump expression "oth" + "er"
    """
    other = 'label other:\n    "3"\n    jump expression ".on"\nlabel .on(n=4):\n    "[n]"\n'
    assert read_through(started(first, b=other, c='label c:\n    "never"')) == ["1", "2", "3", "4"]


CALLING = """
    default n = "outer"
    label start:
        call count(2) from _call_count
        "[n] [_return]"
        return
    label count(n, mark="!"):
        if n:
            call count(n - 1, mark="?")
        "[n][mark]"
        return n * 10
"""


def test_a_call_takes_arguments_and_gives_their_names_back():
    assert read_through(started(CALLING)) == ["0?", "1?", "2!", "outer 20"]


def test_saving_and_stepping_back_work_inside_a_call():
    story = started(CALLING)
    story.apply("next")
    assert read_through(Story.restore(compiled(CALLING), story.snapshot())) == ["1?", "2!", "outer 20"]
    read_through(story)
    for _ in range(3):  # the first of these is from the end, which `return` reached
        story.step_back()
    assert read_through(story) == ["1?", "2!", "outer 20"]


def test_an_edit_is_followed_inside_a_call():
    story = started(CALLING)
    story.apply("next")
    edited = compiled(CALLING.replace("[n][mark]", "now [n]"))
    assert read_through(hot_reload(story, edited, "")) == ["now 1", "now 2", "outer 20"]


def test_a_lost_line_restarts_its_own_scene_and_not_one_that_it_called():
    story = started(CALLING)
    for _ in range(3):
        story.apply("next")
    again = Story.restore(compiled(CALLING.replace("[n] [_return]", "Done.")), story.snapshot())
    assert read_through(again) == ["0?", "1?", "2!", "Done."]


def test_a_menu_has_captions_conditions_and_a_set():
    story = started("""
        default asked = []
        default coins = 1
        menu ask:
            set asked
            "Well?"
            "Spend [coins]" if coins:
                "Spent."
                jump ask
            "Never" if False:
                pass
            "Wait":
                jump ask
        "Nothing is left."
    """)
    assert (story.view().text, story.view().choices) == ("Well?", ["Spend 1", "Wait"])
    assert read_through(story, "choose 1", "choose 1") == ["Spent.", "Nothing is left."]
    assert story.state.choices == ["Spend 1", "Wait"]


def test_python_blocks_loops_and_constants():
    story = started("""
        init python:
            import random
            most = 3
        define twice = most * 2
        label start:
            python:
                xs, total = [], 0
                while len(xs) < most:
                    if xs: total += 1
                    xs.append(total)
            while total:
                $ total -= 1; xs[0] += twice
                "[xs]"
            $ renpy.quit()
            "never"
    """)
    assert read_through(story) == ["[6, 1, 2]", "[12, 1, 2]"]


def test_the_seed_decides_and_looking_draws_nothing():
    text = 'menu:\n  "Go" if renpy.random.random() < 2:\n    $ n = renpy.random.randint(1, 10 ** 9)\n"[n]"'
    stories = [started(text, seed=seed) for seed in (1, 1, 2)]
    stories[1].view()
    first, same, other = (read_through(each, "choose 1") for each in stories)
    assert first == same != other


def test_a_default_that_is_added_later_reaches_old_saves():
    state = started('"One."\n"Two."').snapshot()
    assert read_through(Story.restore(compiled('default n = 4\n"One."\n"[n]"'), state)) == ["One.", "4"]
    with pytest.raises(ValidationError):
        Story.restore(compiled('"One."'), state | {"variables": {"n": "x" * 300_000}})


def test_the_journeys_statements_read_alike_in_both_languages():
    lines = [
        "battle hound Hound shambler",
        "battle 2",
        "take meat all",
        "amy hunger 5",
        'journal aim "Go."',
        "ending x",
    ]
    statements = compiled('define amy = Character("Amy")\n' + "\n".join(lines)).statements[2:-1]
    assert statements == script_from("\n".join(lines)).statements[1:]
    assert statements[:2] == [Fight(3, ("hound", "hound", "shambler")), Fight(2)]


def test_the_graph_has_options_conditions_and_calls():
    script = compiled("""
        label start:
            call aside
            menu:
                "{i}Left{/i}":
                    jump left
                "Right":
                    if hp > 5:
                        ending well
            return
        label left:
            return
        label aside:
            return
    """)
    assert {each[:3] for each in branches(script)} == {
        ("", "start", ""),
        ("start", "aside", "call"),
        ("start", "left", "Left"),
        ("start", "well", "if hp > 5"),
        ("start", "", ""),
        ("left", "", ""),
    }


# Stage and sound

MEDIA = ["images/BG Room.JPG", "images/cast/e blue sad.png", "images/e blue glad.png", "images/moon.png"]
MEDIA += ["audio/deep/Tune.ogg", "a.ogg"]


def test_poses_replace_each_other_and_keep_their_place():
    story = started(
        """
        define e = Character("E", image="e")
        transform far:
            xalign 0.25 ypos 100
            zoom 0.25
            size (400, 200)
        show moon
        scene bg room
        show e blue sad at left
        show moon as m2 at far behind e
        show e glad
        "1"
        e @ sad "2"
        hide m2
        "3"
        """,
        MEDIA,
    )
    room, moon, e = story.view().sprites
    assert (story.script.images[room.image].path, moon.tag, e.image) == (MEDIA[0], "m2", "e blue glad")
    assert e.placement == {"xpos": 0.0, "xanchor": 0.0, "ypos": 1.0, "yanchor": 1.0}
    assert moon.placement == {
        "xpos": 0.25,
        "xanchor": 0.25,
        "ypos": 100,
        "zoom": 0.25,
        "xsize": 400,
        "ysize": 200,
    }
    story.apply("next")
    assert story.view().sprites[-1].image == "e blue sad"
    story.apply("next")
    assert story.view().sprites == [room, e]


def test_transitions_and_sounds_come_in_order_and_only_loops_are_kept():
    story = started(
        """
        define slow = Dissolve(2)
        scene bg room with slow
        play music tune fadein 1.5
        queue sound "a.ogg"
        pause
        "1"
        stop music fadeout 2
        "2"
        """,
        MEDIA,
    )
    _, dissolve, music, sound, pause = story.stagehand.cues
    assert (dissolve.transition.seconds, dissolve.before, len(dissolve.after)) == (2, [], 1)
    assert (music, sound) == (
        Play("music", ("tune",), True, fade_in=1.5),
        Play("sound", ("a.ogg",), queued=True),
    )
    assert (pause.transition.seconds, story.state.channels) == (None, {"music": music})
    assert (story.script.sounds["tune"].path, story.warnings) == ("audio/deep/Tune.ogg", [])
    story.apply("next")
    assert story.state.channels == {}


# Bad input


def test_one_pass_lists_every_error_with_what_to_write():
    script, report = drafted(
        """
        init python:
            class Bag: pass
            def unused(): pass
        define eileen = Character("E")
        label start:
            call screen map
            $ shout("x")
            eilen "Hello."
            eileen "Open
            "Closed."
            score = 1
            jump nowhere
            if score = 1:
                $ bag = Bag
            call aside(1, 2)
            "[score.__class__]"
            else:
                pass
            for x in y:
                pass
        label aside(a):
            "Indented"
                "too far"
            play music "../up.ogg"
        """,
        b="label start:\n    pass",
    )
    expected = {
        2: "needs Bag",
        6: "there is no screen",
        7: "shout() is not one of the functions",
        8: "did you mean eileen",
        9: "quote is never closed",
        11: "$ score = 1",
        12: "label nowhere:",
        13: "cannot be read",
        15: "takes (a)",
        16: "__class__",
        17: "must follow the block of an if",
        19: "for is not a statement",
        23: "opens no block",
        24: "leads out",
        1: "b.rpy:1: the label start is already on line a.rpy:5",
    }
    report.errors += script.unfinished
    found = {each.line: each.render() for each in report.errors}
    assert {line: cause for line, cause in expected.items() if cause in found.get(line, "")} == expected
    assert len(report.errors) == len(expected)


def test_what_only_changes_the_look_warns_once_and_plays():
    story = started("""
        init python:
            class Sparkle: pass
        style big:
            size 40
        screen hud:
            text "Hi"
        screen map():
            textbutton "Go" action Jump("start")
        label start:
            show screen hud
            hide screen map
            show ghost with wipeleft:
                linear 1 rotate 90
            show ghost with irisin:
                rotate 10
            play music "gone.ogg"
            "Played."
    """)
    assert sorted(each.line for each in story.warnings) == [2, 3, 12, 12, 13, 16]
    assert read_through(story) == ["Played."]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('$ s = "ab"\nwhile True:\n    $ s += s', "a.rpy:3: a value has grown past the limit of 100000"),
        ("$ xs = []\nwhile xs != 0 and str(xs):\n    $ xs = [xs]", "a.rpy:2: a value holds itself, or nests"),
        ("$ n = 2\nwhile True:\n    $ n *= n", "a.rpy:3: a number has grown"),
        ("$ xs = range(9000)\nwhile True:\n    $ ys = xs[:]", "a.rpy:3: this takes more than the limit"),
        ("label start:\n    call start", "a.rpy:2: calls nest past the limit of 1000"),
        (
            "label start:\n    while True:\n        pass",
            "a.rpy:2: the story jumps in a circle at the label start",
        ),
        (
            '"x"\njump expression "strat"\nlabel stray:',
            "a.rpy:2: there is no label strat; did you mean stray",
        ),
        ('menu:\n    "a":\n        pass\n    "b" if 1 / 0:\n        pass', "a.rpy:4: `1 / 0` fails"),
        ("".join(" " * n + "if True:\n" for n in range(60)), "blocks nest past the limit of 50"),
    ],
)
def test_a_runaway_script_ends_at_its_line(text, problem):
    with pytest.raises(BadInput, match=problem):
        read_through(started(text))


@pytest.mark.parametrize(
    "change", [("    ", "\t"), ("\n", "  \n\n"), (":", "："), ('"[n][mark]"', "“[n][mark]”")]
)
def test_a_file_as_people_type_it_plays_the_same(change):
    assert read_through(started(dedent(CALLING).replace(*change))) == read_through(started(CALLING))


def test_a_list_is_the_first_of_its_files_or_the_whole_of_its_text():
    text = 'image a = Frame(["no.png", "b.png", "c.png"])\nimage t = Text(["One ", "two"])\nshow t\n"Hi."'
    story = started(text, media=["b.png", "c.png"])
    assert (story.script.looks["a"].child.name, story.view().shown) == ("b.png", ["One two"])
    assert not story.warnings
