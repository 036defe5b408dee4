"""Ren'Py's own labels, the ways out of a game, and branches that are not finished."""

import pytest

from fission.authoring.checks import check
from fission.core.problems import BadInput
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import story_setup
from fission.modes.wasteland.setup import journey_setup
from fission.session.migrations.story import TO_3, keep_lines_as_recorded
from fission.session.session import Session, open_save
from fission.story.events import Spoken
from fission.story.flow import reached
from fission.story.game import Story
from tests.support.rpy import compiled, drafted, read_through, started

OPENING = """
label start:
    "Game [logo]."
    return
label main_menu:
    "Menu."
    return
label splashscreen:
    scene black
    $ logo = 1
    "Logo."
    return
label before_main_menu:
    "Before."
    return
default logo = 0
"""


def source_of(tmp_path, text):
    (path := tmp_path / "tale.rpy").write_text(text)
    return ScriptSource.read(str(path))


def test_the_labels_before_the_game_play_in_their_order_and_leave_no_picture():
    story = started(OPENING)
    assert story.view().sprites
    story.apply("next")
    assert not story.view().sprites
    assert read_through(Story.restore(story.script, story.snapshot())) == ["Before.", "Menu.", "Game 1."]


def test_the_splash_screen_plays_once_in_a_sitting(tmp_path):
    setup = story_setup(source_of(tmp_path, OPENING), 1)
    assert [each.start().view().text for each in (setup, setup.reseeded())] == ["Logo.", "Before."]


@pytest.mark.parametrize(
    ("label", "way_on", "texts"),
    [
        ("splashscreen", "jump start", ["Game."]),
        ("main_menu", "jump start", ["Game."]),
        ("splashscreen", "$ renpy.full_restart()", ["Game."]),
        ("splashscreen", "$ renpy.quit()", []),
        ("main_menu", "$ Start()()", ["Game."]),
        ("main_menu", '$ renpy.run(Start("extra"))', ["Extra."]),
        ("main_menu", '$ renpy.jump_out_of_context("ex" + "tra")', ["Extra."]),
    ],
)
def test_a_game_that_those_labels_begin_plays_once(label, way_on, texts):
    text = f'label {label}:\n  {way_on}\n  "No."\nlabel start:\n  "Game."\n  return\nlabel extra:\n  "Extra."'
    assert read_through(started(text)) == texts


@pytest.mark.parametrize(
    ("code", "replies", "texts"),
    [
        ("MainMenu(confirm=False)()", [], []),
        ("renpy.run(MainMenu(False))", [], []),
        ("MainMenu()()", ["choose 2"], []),
        ("MainMenu()()", ["choose 1"], ["Inner.", "Outer."]),
        ("Quit(confirm=False)()", [], ["Bye."]),
        ("Quit()()", ["choose 2"], ["Bye."]),
        ("renpy.quit()", [], ["Bye."]),
        ("renpy.pop_call()", [], ["Inner."]),
        ("renpy.set_return_stack([])", [], ["Inner."]),
        ('renpy.run(Jump("quit"))', [], ["Bye.", "Outer."]),
    ],
)
def test_each_way_out(code, replies, texts):
    story = started(f"""
        label start:
            call inner
            "Outer."
            return
        label inner:
            $ {code}
            "Inner."
            return
        label quit:
            "Bye."
    """)
    assert read_through(story, *replies) == texts


LOADING = """
default coins = 1
label start:
    "First."
    "Coins: [coins]."
    travel
    "Then [coins]."
    return
label after_load:
    $ coins += 10
    {}
    return
"""


def reopened(session, tmp_path):
    (path := tmp_path / "kept.json").write_bytes(session.saved_copy())
    return open_save(path)


@pytest.mark.parametrize(("line", "first"), [("pass", []), ('"Welcome back."', ["Welcome back."])])
def test_after_load_plays_and_comes_back_to_the_saved_line(tmp_path, line, first):
    session = Session.new(story_setup(source_of(tmp_path, LOADING.format(line)), 1))
    session.apply("next")
    game = reopened(session, tmp_path).game
    assert game.opening == [Spoken("", [*first, "Coins: 11."][0])]
    assert read_through(Story.restore(game.script, game.snapshot())) == [*first, "Coins: 11.", "Then 11."]


def test_after_load_waits_for_the_end_of_a_walk(tmp_path):
    source_of(tmp_path, LOADING.format("pass"))
    session = Session.new(journey_setup(1, story=str(tmp_path / "tale.rpy")))
    session.apply("next")
    assert reopened(session, tmp_path).game.view().text == "Coins: 11."
    session.apply("next")
    journey = reopened(session, tmp_path).game
    assert journey.active is journey.wasteland
    journey.wasteland.state.target = None  # as on arriving
    assert Spoken("", "Then 11.") in journey.story.resume()


UNFINISHED = """menu:
    "Done":
        "Fine."
    "Speak":
        ghost "Boo."
    "Jump":
        jump later
    "Call":
        call later
"""


def test_an_unfinished_branch_fails_the_check_and_stops_only_those_who_take_it(tmp_path):
    setup = story_setup(source_of(tmp_path, UNFINISHED), 1)
    assert sorted(each.line for each in check(setup.script.name).errors) == [5, 7, 9]
    assert read_through(setup.start(), "choose 1") == ["Fine."]
    for number, fault in enumerate(
        ["5: nobody is called", "7: there is no label", "9: there is no label"], 2
    ):
        with pytest.raises(BadInput, match=f"tale.rpy:{fault}"):
            setup.start().apply(f"choose {number}")


def test_an_indented_first_line_is_blamed_itself():
    _, report = drafted('# note\n  label cellar:\n      "Damp."\nlabel start:\n    jump cellar')
    assert [each.line for each in report.errors] == [2]


def test_an_older_replay_meets_the_lines_that_it_was_recorded_with():
    more = 'define e = Character("E", condition="False")\ne "A."\n"B." nointeract\n"C." (interact=False)\n'
    script = {
        "files": {"a.rpy": OPENING.replace('    "Game', more.replace("\n", "\n    ").join(["    ", '"Game']))}
    }
    keep_lines_as_recorded(script)
    assert read_through(Story.start(compiled(script["files"]["a.rpy"]))) == ["A.", "B.", "C.", "Game 0."]


@pytest.mark.parametrize("call", ["block_rollback", "fix_rollback"])
def test_there_is_no_stepping_back_where_the_script_forbids_it(call):
    story = started(f'"1"\n$ renpy.{call}()\n"2"\n"3"')
    story.apply("next")
    assert not story.can_step_back
    story.apply("next")
    assert story.step_back() == [Spoken("", "2")]


@pytest.mark.parametrize(
    "code",
    [
        "nvl_menu([])",
        "renpy.music.set_queue_empty_callback(None)",
        'layout.yesno_screen("Sure?")',
        "renpy.set_x()",
    ],
)
def test_a_call_that_could_steer_the_story_is_never_skipped(code):
    assert [each.line for each in drafted(f'"1"\n$ {code}')[1].errors] == [2]


def test_what_is_printed_is_still_worked_out():
    assert read_through(started('$ bag = [1, 2]\n$ print(bag.pop())\n"[bag]"')) == ["[1]"]


def test_a_label_with_its_full_name_owns_the_local_labels_below():
    text = (
        'label start:\n  jump b.one\nlabel .two:\n  "No."\nlabel b.one:\n  jump .two\nlabel .two:\n  "Yes."'
    )
    assert read_through(started(text)) == ["Yes."]


@pytest.mark.parametrize(
    ("reply", "texts"),
    [("choose 1", ["On."]), ("next", ["On."]), ("choose 2", ["Aside."]), ("choose 3", ["Aside.", "On."])],
)
def test_a_link_to_a_label_is_a_choice(reply, texts):
    story = started("""
        "{a=jump:aside}Go{/a}, {a=https://example.org}read{/a} or {a=call:aside}ask{/a}."
        "On."
        return
        label aside:
            "Aside."
    """)
    assert (story.view().text, story.view().choices) == ("Go, read or ask.", ["Continue", "Go", "ask"])
    assert story.script.labels["aside"] in reached(story.script)
    assert read_through(story, reply) == texts


def test_a_function_can_leave_the_game():
    text = 'init python:\n  def out():\n    Quit()()\n$ out()\n"Stayed."\nreturn\nlabel quit:\n  "Bye."'
    assert [read_through(started(text), f"choose {number}") for number in (1, 2)] == [["Stayed."], ["Bye."]]


def test_the_settings_that_steer_a_story_are_obeyed():
    story = started("""
        define config.rollback_enabled = False
        init python:
            config.label_overrides["old"] = "new"
        label before_main_menu:
            "[main_menu]"
            return
        label start:
            "[main_menu]"
            jump old
        label old:
            "Old."
        label new:
            "New."
    """)
    assert (read_through(story), story.can_step_back) == (["True", "False", "New."], False)


def test_a_callback_that_would_change_the_story_is_an_error():
    text = "init python:\n  def gift():\n    store.n = 1\n  config.start_callbacks.append(gift)\n"
    assert [each.line for each in drafted(text + 'default n = 0\n"[n]"')[1].errors] == [4]


GATHERING = 'label f(a, /, b=2, *rest, c=3, **more):\n  "[a] [b] [rest!q] [c] [more!q]"\n  return'


@pytest.mark.parametrize(
    ("call", "told"),
    [
        ("call f(1)", "1 2 () 3 {}"),
        ("call f(1, 4, 5, 6, c=7, a=8)", "1 4 (5, 6) 7 {'a': 8}"),
        ("call f(*[1, 4], 5, **{'c': 0, 'd': 1})", "1 4 (5,) 0 {'d': 1}"),
        ("$ renpy.call('f', *'xyz', d=1)", "x y ('z',) 3 {'d': 1}"),
        ("call expression 'f' pass (1, b=0)", "1 0 () 3 {}"),
    ],
)
def test_a_label_takes_arguments_as_a_function_does(call, told):
    assert read_through(started(f"{call}\nreturn\n{GATHERING}")) == [told]


@pytest.mark.parametrize("given", ["", "a=1", "*[]", "1, **[1]", "1, **{2: 3}", "1, c=1, **{'c': 2}"])
def test_arguments_that_do_not_fit_are_refused(given):
    with pytest.raises(BadInput, match=r"a.rpy:1: the label f takes \(a, b, \*rest, c, \*\*more\)"):
        started(f"call f({given})\nreturn\n{GATHERING}")


@pytest.mark.parametrize("jump", ["jump back", "$ renpy.jump('back')", "jump expression 'back'"])
def test_a_from_label_can_be_jumped_to(jump):
    text = f'{jump}\ncall f from back\n"Back."\ncall f from unused\nreturn\nlabel f:\n  "In."'
    story = started(text)
    assert (read_through(story), "unused" in story.script.labels) == (["Back.", "In."], False)


LOCAL = """
label start:
    menu first:
        "Go":
            jump .on
    label .on:
        "First."
        jump start.on
label .on:
    "Start."
"""


def test_a_named_menu_owns_the_local_labels_in_the_rest_of_its_block():
    story = started(LOCAL)
    assert {"first.on", "start.on"} < story.script.labels.keys()
    assert read_through(story, "choose 1") == ["First.", "Start."]


def test_an_older_save_keeps_the_names_of_its_local_labels():
    text = 'label start:\n  menu m:\n    "Go":\n      jump .on\nlabel .on:\n  "On."'
    TO_3.content(script := {"name": "a.rpy", "files": {"a.rpy": text}})
    assert read_through(started(script["files"]["a.rpy"]), "choose 1") == ["On."]


CLOSING = """
default coins = 1
label start:
    $ coins = 5
    menu:
        "End":
            return
        "Quit":
            $ renpy.quit()
label quit:
    "Bye."
    $ persistent.hoard = (persistent.hoard or 0) + coins
"""


@pytest.mark.parametrize(("commands", "hoard"), [([], 5), (["choose 1"], 1), (["choose 2", "next"], 5)])
def test_the_label_quit_plays_once_when_the_reader_closes_the_game(tmp_path, commands, hoard):
    session = Session.new(story_setup(source := source_of(tmp_path, CLOSING), 1))
    for command in commands:
        session.do(command)
    before = session.game.snapshot()
    session.close()
    session.close()
    assert (source.remembering().persistent, session.game.snapshot()) == ({"persistent.hoard": hoard}, before)


def test_a_question_in_the_label_quit_gets_a_warning():
    report = drafted(CLOSING + '    $ persistent.name = renpy.input("Who?")')[1]
    assert [each.line for each in report.warnings] == [12]
