"""The Python of `.rpy` scripts: its values, its functions, its init, and how all that is kept."""

import gc
import json
import tracemalloc
from textwrap import dedent, indent

import pytest
from msgspec import ValidationError

from fission.core import codec
from fission.core.problems import BadInput, Report
from fission.modes.story import memory
from fission.modes.story.scripts import ScriptSource
from fission.session.migrations import story as migrations
from fission.story.edits.following import follow_edit
from fission.story.events import Notified, SceneChanged
from fission.story.game import Story
from fission.story.python.packing import pack_each, unpack_each
from fission.story.python.values import Set
from fission.story.survey import check_variables
from tests.support.rpy import compiled, drafted, read_through, started


def reloaded(story):
    return Story.restore(story.script, json.loads(json.dumps(story.snapshot())))


def errors_of(text, **others):
    script, report = drafted(text, **others)
    check_variables(script, (), script.placing(report))
    return [each.render() for each in report.errors]


# Values


def test_sharing_outlasts_a_save_a_step_back_and_a_call():
    story = started("""
        default party = [{"hp": 10, (1, 2): {"b", "a"}}]
        label start:
            $ hero = party[0]
            $ hero["party"] = party
            call hurt(hero)
            "[party[0]['hp']] [hero['party'] is party] [' '.join(hero[1, 2])]"
            return
        label hurt(hero):
            "Ouch."
            $ hero["hp"] -= 3
            return
    """)
    story = reloaded(story)
    story.apply("next")
    story.step_back()
    assert read_through(story) == ["Ouch.", "7 True b a"]


def test_a_constant_is_saved_once_it_has_been_changed_and_until_then_follows_the_script():
    text = 'define bag = ["{}"]\ndefine same = bag\n"One."\n'
    text += '$ same.append("key")\n"[bag[0]] [len(bag)]"\n"[same[1]]"'
    story = started(text.format("map"))
    assert read_through(Story.restore(compiled(text.format("hat")), story.snapshot()))[1] == "hat 2"
    story.apply("next")
    assert read_through(reloaded(story)) == ["map 2", "key"]


_TAKING = """
default bag = [1, 2]
default count = 0
init python:
    def tally():
        store.count += 1
    def look():
        got = sorted(bag)
        store.count = count
        return got.pop()
"""


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('menu:\n    "Go." if bag.pop():\n        pass', "bag"),
        ('menu:\n    "[tally()]":\n        pass', "count"),
        ('"Hi."\n"Ho." (condition="bag.pop()")', "bag"),
        ('define e = Character("[tally()]")\ne "Hi."', "count"),
        ('"Hi."\n$ renpy.input("[bag.pop()]?")', "bag"),
    ],
)
def test_a_change_from_where_it_cannot_be_kept_is_an_error(line, name):
    with pytest.raises(BadInput, match=rf"a\.rpy:11: {name} cannot be changed from here"):
        read_through(started(_TAKING + line))


def test_an_option_may_call_what_changes_nothing_and_a_line_calls_each_of_its_values():
    story = started(
        _TAKING + '$ f = bag.pop\nmenu:\n    "[look()]" if look():\n        "[f()] [bag] [f()] [bag]"'
    )
    assert story.view().choices == ["2"]
    story.apply("choose 1")
    assert (reloaded(story).view().text, story.state.variables["bag"]) == ("2 [1] 1 []", [])


def test_a_view_of_a_dictionary_stays_live_and_a_loop_notices_a_change():
    story = started("""
        default bag = {"a": 1}
        $ names, far = bag.keys(), -float("inf")
        "One."
        $ bag["b"] = 2
        "[names] [names == ['a', 'b']] [far < -10 ** 15] [range(2) == [0, 1]]"
        python:
            for name in bag:
                del bag[name]
    """)
    (story := reloaded(story)).apply("next")
    assert story.view().text == "dict_keys(['a', 'b']) False True True"
    with pytest.raises(BadInput, match=r"a\.rpy:7: .*RuntimeError"):
        story.apply("next")


def test_a_stored_list_stands_for_a_set_where_renpy_would_stop():
    script = compiled("$ persistent.seen.add(2)\n\"[persistent.seen] [hasattr([], 'add')]\"")
    assert Story.start(script, remembered={"persistent.seen": [1]}).view().text == "[1, 2] False"


@pytest.mark.parametrize(
    "test",
    [
        "typed == 'a[{b'",
        "typed.upper() in ('A[{B',) and typed in 'ha[{b' and '[' in typed",
        "{'a[{b': 1}.get(typed) and 'a[{b' in {typed + '': 1}",
        "typed[1] == '[' and list(typed)[2] == '{' and ord(typed[1]) == 91",
        "typed.split('[') == ['a', '{b'] and typed.startswith(('a[',)) and typed.replace('[', '') == 'a{b'",
        "sorted(['a{', typed, 'aZ']) == ['aZ', 'a[{b', 'a{'] and type(typed) is str",
    ],
)
def test_what_was_typed_is_its_own_letters_to_the_script(test):
    story = started(f'$ typed = renpy.input("?")\n"One."\nif {test}:\n    "[typed.strip(\'a\')!i]"')
    story.apply("answer a[{b")
    assert read_through(reloaded(story)) == ["One.", "[{b"]


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("$ gui.n = len(later)\n$ gui.n += 1\n$ it = gui.n", "3"),
        ("define config.n = 0\n$ config.m = len(later)\n$ config.n = config.m\n$ it = config.n", "2"),
        ("define gui.all = [0]\n$ gui.all.append(1)\n$ gui.all[0] = len(later)\n$ it = gui.all", "[2, 1]"),
        ("$ it = config.language, _preferences.language, preferences.text_cps", "(None, None, 0)"),
        ("define config.language = 'fr'\n$ it = _preferences.language", "fr"),
        ("$ renpy.change_language('de')\n$ it = renpy.game.preferences.language", "de"),
        ("default preferences.text_cps = 3\n$ _preferences.text_cps += 1\n$ it = preferences.text_cps", "4"),
        (
            "$ globals()['i' + 't'] = 'later' in globals(), globals().get('no', 1), globals()['later']",
            "(True, 1, 'ab')",
        ),
        ("$ globals()['it'] = 1\n$ globals()['it'] += 1\n$ del globals()['later']", "2"),
        (
            "$ it = list(map(renpy.loadable, ('Images/a.png', 'a.png'))), renpy.loadable('a.png', 'images')",
            "([True, False], True)",
        ),
        (
            "define character.e = Character('Eve')\ndefault e = 'x'\n"
            "$ character.e.name += '!'\n$ it = e + character.e.name",
            "xEve!",
        ),
        (
            "init python:\n    import random as r\n    from random import choice\n"
            "$ it = r.randint(2, 2) + choice([1])",
            "3",
        ),
        ("$ it = [1, 2, 1]\n$ it = [(n, it.remove(n))[0] for n in reversed(it)]", "[1, 1, 2]"),
        (
            "python:\n    def f():\n        def g():\n            nonlocal later\n            later = 1\n"
            "        g()\n        return later\n        del later\n$ it = f(), later",
            "(1, 'ab')",
        ),
        ("if (it := len(later)) > 1:\n    $ [it := it + n for n in (1, 2)]", "5"),
    ],
)
def test_a_form_gives_what_it_gives_in_renpy(code, shown):
    text = f'label start:\n    jump first\nlabel second:\n{indent(code, "    ")}\n    "[it]"\n    return\n'
    text += 'label first:\n    $ later = "ab"\n    jump second'
    assert errors_of(text) == []
    assert read_through(started(text, ["images/a.png"])) == [shown]


def test_a_setting_that_is_read_and_cannot_be_worked_out_is_an_error():
    text = '$ gui.size = renpy.get_physical_size()\n"{}"'
    assert [len(errors_of(text.format(each))) for each in ("[gui.size]", "Hello.")] == [1, 0]


def test_persistent_values_share_their_parts_and_each_can_be_replaced_alone():
    inner = [1]
    packed = json.loads(json.dumps(pack_each({"a": {"k": (inner,)}, "b": inner, "c": [inner, [2]]})))
    kept = unpack_each(packed)
    assert kept["a"]["k"][0] is kept["b"] is kept["c"][0]
    inner.append(2)
    later = pack_each({"a": {"k": (inner,)}, "b": inner, "c": [inner, [2]]})
    assert unpack_each(packed | {"a": 0, "b": later["b"]}) == {"a": 0, "b": [1, 2], "c": [[1], [2]]}


def test_what_is_persistent_stays_through_a_step_back():
    story = started('default persistent.seen = []\n"One."\n$ persistent.seen.append(1)\n"Two."')
    for _ in range(2):
        story.apply("next")
        story.step_back()
    assert story.state.persistent() == {"persistent.seen": [1, 1]}


def test_memory_keeps_sets_tuples_and_sharing_and_joins_two_games_sets():
    inner = [(1, 2)]
    values = {"persistent.a": {3: inner, 4: inner}, "persistent.s": Set("x")}
    values["persistent.b"] = values["persistent.a"]
    memory.keep_persistent("tale", {}, before := pack_each(values))
    for letter in "yz":
        memory.keep_persistent("tale", before, before | pack_each({"persistent.s": Set(["x", letter])}))
    kept = unpack_each(memory.persistent("tale"))
    assert kept == values | {"persistent.s": Set("xyz")}
    assert kept["persistent.a"] is kept["persistent.b"]
    assert kept["persistent.a"][3] is kept["persistent.a"][4]


def test_a_scene_restarts_with_its_lists_as_they_were_however_long_ago_it_began():
    text = """
        default log = []
        label start:
            $ log.append("first")
        label long:
            while True:
                $ log.append({})
                {}
    """
    story = started(text.format(1, '"[len(log)]"'))
    for _ in range(450):
        story.apply("next")
    edited = follow_edit(
        story,
        compiled(text.format("2", 'menu:\n                    "[log]":\n                        pass')),
        {},
    )
    assert edited.state.variables["log"] == ["first", 2]


def test_a_line_copies_only_what_it_changes_and_a_long_game_keeps_no_more_than_a_short_one():
    story = started("""
        default big = [[n] for n in range(20000)]
        default small = [0]
        label start:
            while True:
                $ small[0] += 1
                call line
        label line:
            "Again."
            return
    """)

    def growth(lines):
        tracemalloc.start()
        for _ in range(lines):
            story.apply("next")
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    assert growth(100) < 1_000_000  # one copy of `big` is more
    growth(400)
    assert growth(1000) < 1.5 * growth(200)


def test_a_long_table_is_no_error():
    rows = "".join(f'    "item {n}": {n},\n' for n in range(3000))
    text = f"define table = {{\n{rows}}}\ninit python:\n    other = {{\n{rows}}}\n"
    text += "\"[table['item 2999']] [len(other)]\""
    assert read_through(started(text)) == ["2999 3000"]


def test_a_label_has_its_defaults_again_after_a_jump_and_a_bare_return_gives_none():
    story = started("""
        label start:
            $ n = "outer"
            call once(5)
            "[n] [_return]"
            return
        label once(n=1):
            "[n]"
            if n == 5:
                jump once
            return
    """)
    assert read_through(story) == ["5", "1", "outer None"]


# Functions that wait

_INTERVIEW = """
    define e = Character("Eve")
    init python:
        def interview(who, topics):
            answers = {}
            for number, topic in enumerate(topics, 1):
                who("%d. %s?" % (number, topic))
                if renpy.display_menu([("Well?", None), ("Same.", False), ("Same.", True)]):
                    answers[topic] = renpy.input("Say:", length=len(topic))
                    renpy.notify(topic)
            return answers
    label start:
        if len(interview(e, ["Tea", "Jam"]).get("Jam", "")) == 3:
            "Three letters."
"""


def test_a_function_speaks_and_asks_and_can_be_saved_and_stepped_back_at_each_stop():
    story, seen, events = started(_INTERVIEW), [], []
    for command in ("next", "choose 1", "next", "choose 2", "answer plenty", "next"):
        story = reloaded(story)
        story.apply(command)
        story.step_back()
        view = story.view()
        seen.append(view.asking or view.choices or (view.speaker, view.text))
        events += story.apply(command)
    options = ["Same.", "Same."]
    assert seen == [
        ("Eve", "1. Tea?"),
        options,
        ("Eve", "2. Jam?"),
        options,
        "Say:",
        (None, "Three letters."),
    ]
    assert [each.text for each in events if isinstance(each, Notified)] == ["Jam"]


def test_a_save_within_a_function_follows_an_edit_and_starts_its_scene_again_if_the_function_changed():
    story = started(_INTERVIEW)
    story.apply("next")
    kept = follow_edit(story, compiled(_INTERVIEW.replace("Three letters", "Three whole letters")), {})
    assert (kept.opening, kept.view().choices) == ([], ["Same.", "Same."])
    again = follow_edit(story, compiled(_INTERVIEW.replace("%d. ", "%d) ")), {})
    assert (type(again.opening[0]), again.view().text) == (SceneChanged, "1) Tea?")


def test_after_load_leaves_a_function_waiting():
    story = reloaded(started(dedent(_INTERVIEW) + '    return\nlabel after_load:\n    "Back."\n    return'))
    story.after_load()
    story = reloaded(story)
    story.apply("next")
    assert story.view().text == "1. Tea?"
    story.apply("next")
    assert story.view().choices == ["Same.", "Same."]


def test_a_jump_or_a_call_ends_the_python_around_it():
    story = started("""
        init python:
            def go(where, n):
                renpy.call(where, n + 1)
                renpy.say(None, "Never.")
        label start:
            $ go("aside", 1)
            python:
                renpy.call("aside", 3)
                renpy.say(None, "Never.")
            python:
                for name in ["nowhere", "last"]:
                    if renpy.has_label(name) and not renpy.seen_label(name):
                        renpy.jump(name)
        label aside(n):
            "[n]"
            return
        label last:
            "[renpy.seen_label('aside')]"
    """)
    assert read_through(story) == ["2", "3", "True"]


def test_a_jump_runs_each_finally_and_a_bare_except_catches_it():
    story = started("""
        init python:
            def go(n):
                try:
                    renpy.call("aside", n)
                finally:
                    n = 0
                    renpy.say(None, "Inner.")
        label start:
            python:
                try:
                    renpy.jump("aside")
                except:
                    renpy.say(None, "Caught.")
            python:
                try:
                    go(2)
                except KeyError:
                    pass
                finally:
                    renpy.say(None, "Outer.")
                renpy.say(None, "Never.")
            "Back."
            return
        label aside(n=1):
            "[n]"
            return
    """)
    story.apply("next")
    assert read_through(reloaded(story)) == ["Inner.", "Outer.", "2", "Back."]


def test_a_function_shows_pictures_and_calls_screens_whose_buttons_call_functions():
    story = started("""
        image red = "#f00"
        default picked = []
        init python:
            def pick(item):
                picked.append(item)
                renpy.notify(item)
                if item == "door":
                    renpy.jump("out")
            def ask(items):
                renpy.show("red")
                return [renpy.call_screen("shelf", items) for _ in "ab"]
        screen shelf(items):
            for item in items:
                textbutton item action Function(pick, item)
            textbutton "Done" action Return(len(picked))
        label start:
            $ counts = ask(["cup"])
            "[counts[0]] [counts[1]]"
            $ ask(["door"])
        label out:
            "[picked[-1]]"
    """)
    assert [each.tag for each in story.state.sprites] == ["red"]
    for command in ("choose 2", "choose 1", "choose 2"):
        story = reloaded(story)
        story.apply(command)
    assert story.view().text == "0 1"
    story.apply("next")
    story.apply("choose 1")
    assert story.view().text == "door"


def test_python_hide_keeps_its_names_and_a_character_can_be_made_in_a_loop():
    story = started("""
        default n = 1
        python hide:
            n = 2
            for name in "a":
                store.cat = Character("Cat")
        cat "[n]"
    """)
    assert (story.view().speaker, story.view().text) == ("Cat", "1")


def test_python_speaks_in_the_middle_and_extends_a_line():
    story = started('$ centered("One")\n$ extend(" two.")')
    story.apply("next")
    assert (story.view().text, story.view().middle) == ("One two.", True)


def test_a_variable_may_have_the_name_of_one_of_renpys_groups_of_settings():
    text = (
        'default achievement = []\n$ achievement.append(3)\n$ config.mine = achievement[0]\n"[config.mine]"'
    )
    assert read_through(started(text)) == ["3"]


# Init


def test_init_runs_in_order_of_priority_from_every_file():
    story = started(
        """
        define 5 order += ["a5"]
        default shown = "".join(order) + gui.mark + str(gold)
        init offset = 2
        init python:
            order.append("a2")
        init -3:
            if len(order) == 1:
                $ order.append("a-1")
            else:
                $ order.append("wrong")
        label start:
            "[shown]"
        """,
        b='init python:\n    order.append("b0")\npython early:\n    order = ["early"]',
        gui='define gui.mark = "!"\ndefine gui.frame = Borders(1, 2, 3, 4)',
        screens="default -1 gold = 50",
    )
    assert story.view().text == "earlya-1b0a2a5!50"


def test_a_python_file_is_read_at_its_own_lines(tmp_path):
    (game := tmp_path / "game").mkdir()
    (game / "a.rpy").write_text('label start:\n    "[half(4)]"\n    "[half(0)]"')
    (game / "sums_ren.py").write_text(
        'import os\n"""renpy\ninit python:\n"""\ndef half(n):\n    return 8 // n\n'
    )
    story = Story.start(ScriptSource.read(str(game)).compile())
    assert story.view().text == "2"
    with pytest.raises(BadInput, match=r"sums_ren.py:6: `return 8 // n` fails with ZeroDivisionError"):
        story.apply("next")


def test_init_counts_a_launch_and_not_a_load():
    script = compiled('init python:\n    persistent.runs = (persistent.runs or 0) + 1\n"One."')
    story = Story.start(script, remembered={"persistent.runs": 4})
    again = Story.restore(script, story.snapshot(), remembered=story.state.persistent())
    assert again.state.persistent() == {"persistent.runs": 5}


_UNRUNNABLE = """
    init python:
        import os
        class Item:
            def __init__(self):
                made.append(self)
        made, stock, price = [], ["rope"], 3
        alias = stock
        def fill():
            stock.append("lamp")
            stock.append(Item())
        fill()
        def path():
            return os.getcwd()
        total = len(stock)
    label start:
        "[{}]"
"""


@pytest.mark.parametrize("name", ["stock", "alias", "total", "made", "path()"])
def test_what_cannot_be_run_is_an_error_for_each_name_that_it_would_have_changed(name):
    assert [
        each for each in errors_of(_UNRUNNABLE.format(name)) if f"the story needs {name.strip('()')}" in each
    ]


def test_what_cannot_be_run_is_no_error_if_the_story_needs_none_of_it():
    assert read_through(started(_UNRUNNABLE.format("price"))) == ["3"]


def test_a_callback_that_would_change_the_story_is_an_error():
    text = "default n = 0\ninit python:\n    def f():\n        store.n += 1\n"
    text += '    config.start_callbacks.append(f)\n"{}"'
    assert [len(errors_of(text.format(each))) for each in ("[n]", "Hello.")] == [1, 0]


# Names


def test_a_name_that_nothing_sets_is_listed_and_stops_play():
    text = "default trust = 1\ninit python:\n    def f(n):\n        return n + bonsu\n"
    text += '"One."\nif trsut > f(1):\n    pass'
    assert errors_of(text) == [
        "a.rpy:6: trsut is never set; did you mean trust?",
        "a.rpy:3: bonsu is never set; add the line: default bonsu = 0",
    ]
    with pytest.raises(BadInput, match=r"a\.rpy:6: .*NameError: name 'trsut'"):
        started(text).apply("next")


def test_a_game_of_0_2_0_keeps_its_zeroes_its_sets_and_its_fingerprint():
    text = 'default at = (1, 2)\ndefault got = set()\n"One."\n$ n += 1\n$ got.add("a")\n'
    text += '"[n + never] [at == (1, 2)] [len(got)] [laughs]"'
    source = {"name": "old.rpy", "text": "", "files": {"old.rpy": text}}
    state = {"line": started(text).snapshot()["line"], "variables": {"at": [1, 2], "got": ["a"]}}
    migrations.TO_3.state(state, source)
    migrations.TO_3.content(source)
    story = Story.restore(codec.load(source, ScriptSource).draft(Report("old.rpy")), state)
    story.apply("next")
    assert story.view().text == "1 True 1 [laughs]"
    assert story.fingerprint()[1] == {"at": [1, 2], "got": ["a"], "n": 1}


def test_a_replay_of_0_2_0_has_the_init_that_it_was_played_with():
    story = """
        define 5 gold = 1
        init python:
            stock = [
        "rope"]
            stock.append(
                Item())
            if stock:
                gold = 7
            gold = gold + 1
        label start:
            "[len(stock)] [gold] [quick_menu + 0]"
    """
    files = {"script.rpy": dedent(story), "screens.rpy": "default quick_menu = True"}
    migrations.TO_3.content(source := {"name": "old/game", "text": "", "files": files})
    played = Story.start(codec.load(source, ScriptSource).compile())
    assert (played.view().text, played.fingerprint()[1]) == ("1 2 0", {})


# Limits


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("while True: pass", "limit of 2000000 steps"),
        ("f = lambda: f(); f()", "call each other past the limit"),
        ("f = lambda n: sorted([1], key=f); f(1)", "call each other past the limit"),
        ("for n in xs: xs.extend(xs)", "value has grown"),
        ("for n in range(60): t = (t, t)\n{t}", "value has grown"),
        ("xs.append(xs); str(xs)", "holds itself"),
        ("for n in range(99): xs.append([0] * 99999)", "variables have grown|steps"),
        ("'%999999999d' % 1", "value has grown"),
        ("'%*d' % (10 ** 9, 1)", "value has grown"),
        ("f'{1:999999999}'", "value has grown"),
        ("('{0}' * 9999).format('x' * 9999)", "value has grown"),
        ("'x'.center(10 ** 9)", "value has grown"),
        ("1 << 10 ** 9", "number has grown"),
        ("(-1) ** 0.5", "number has grown"),
        ("chr(0xD800)", "half of a character"),
        ("'{0.__class__}'.format(1)", "no objects here"),
        ("getattr(xs, '__class__')", "no objects here"),
        ("getattr(store, '<python>')", "no objects here"),
        ("getattr(len, 'name')", "no objects here"),
        ("renpy.jump(xs[0])", "only plain values and names"),
        ("float('inf') * 0", "number has grown"),
        ("sorted(xs, key=lambda n: renpy.input())", "cannot stop or jump from here"),
    ],
)
def test_no_try_catches_a_limit_or_a_way_out(code, cause):
    lines = code.replace("\n", "\n        ")
    with pytest.raises(BadInput, match=rf"a.rpy:[345]: .*({cause})"):
        started(f"$ xs, t = [1], ()\npython:\n    try:\n        {lines}\n    except:\n        pass")


@pytest.mark.parametrize(
    "code",
    [
        "class A: pass",
        "with a: pass",
        "open('x')",
        "().__class__",
        "eval('1')",
        "x = b''",
        "x = globals()",
        "import os; os.sep",
    ],
)
def test_what_is_beyond_the_boundary_is_refused_before_play(code):
    with pytest.raises(BadInput, match=r"a\.rpy:3: "):
        compiled(f'"One."\npython:\n    {code}')


def tagged(kind, *items):
    return {"<kind>": kind, "items": list(items)}


@pytest.mark.parametrize(
    ("value", "table"),
    [
        (tagged("module", "os"), []),
        (tagged("shared", 1), [[]]),
        (tagged("shared", 0), [tagged("tuple", tagged("shared", 0))]),
        (tagged("set", []), []),
        (tagged("dict", [1]), []),
        (
            tagged("set", tagged("shared", 50)),
            [0, *(tagged("tuple", *[tagged("shared", n)] * 2) for n in range(50))],
        ),
        ([10**16], []),
        (tagged("record", "keys", [1]), []),
    ],
)
def test_a_save_holds_only_what_a_script_could_make(value, table):
    story = started('"One."')
    with pytest.raises(ValidationError):
        Story.restore(story.script, story.snapshot() | {"variables": {"x": value}, "shared": table})


@pytest.mark.parametrize(
    "value",
    [
        tagged("named", "eval"),
        tagged("record", "function", "nonsense", {}),
        tagged("record", "method", "a", "__class__"),
        tagged("record", "method", "encode"),
        tagged("speaker", "Nobody", "nobody"),
    ],
)
def test_a_forged_function_calls_nothing(value):
    story = started('default f = len\n"One."\n$ f("1")')
    with pytest.raises(BadInput, match=r"a\.rpy:3: "):
        Story.restore(story.script, story.snapshot() | {"variables": {"f": value}}).apply("next")
