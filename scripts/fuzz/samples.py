"""Good files of every kind, to be damaged."""

import io
import zipfile
from collections.abc import Callable, Iterator
from random import Random

from fission.cave import private_view
from fission.contest.journal import Heading, JournalLine
from fission.contest.runner import Result
from fission.core import codec
from fission.core.game import Game
from fission.files.folders import CONTENT
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave import mines
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.setup import Setup
from fission.modes.siege.setup import SiegeSetup
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import JourneySetup
from fission.session.playthroughs import Playthrough
from fission.session.replays import replay_of
from fission.session.saves import About, Save

Files = dict[str, bytes]

WALK = """Plot_Start:
amy joins
set trust 2
label road
Amy "This way."
menu
option "Fight." -> fight if trust > 1 and not (hp < 5 or trust == 9)
option "Walk." -> walk
label fight
add trust -1
battle 2
label walk
travel
jump road if trust
ending there
"""
PYTHON = """define e = Character("E")
define 2 prices = {1: "a", (2, 3): {4, 5}}
default bag = [["tea", 2], ["jam", 0]]
default persistent.seen = set()
default names = prices.keys()
init -1 python:
    from random import choice
    class Unused: pass
    def counter(start=0):
        def step(*by, **named):
            nonlocal start
            start += sum(by) + len(named)
            return start
        return step
    def offer(who, rows):
        global last
        for at, (name, count) in enumerate(row for row in rows if row):
            try:
                who("%d. %-5s {b}{0:>3}{/b}".replace("{0:>3}", f"{count:>3}") % (at, name))
                last = renpy.display_menu([("Well?", None), (name, rows[at]), ("No", ())])
                last[1] -= 1
            except (TypeError, IndexError) as error:
                renpy.notify("{!r} {}".format(str(error), tick(1, 2, x=3)))
                continue
            finally:
                persistent.seen |= {name}
        else:
            return sorted({n: c for n, c in rows}.items(), key=lambda pair: -pair[1])[::-1]
label start:
    $ tick, same, adder = counter(), bag, bag.append
    python:
        first, *rest = offer(e, same)
        while rest:
            del rest[0]
            if choice([0, 1]): break
        adder([renpy.input("More?", length=len(bag)), tick(*map(abs, [1]))])
    $ gui.far = [most := min(n, float("inf")) for n in names & {1}]; globals()["most"] += 1
    if offer(narrator, bag[2:]) and hasattr(store, "last"):
        python:
            try:
                where = "start" if len(bag) < 4 else "done"
                renpy.jump(where)
            finally:
                for key, value in dict.fromkeys(names, gui.far).items():
                    persistent.both = persistent.rows = [value, bag]
label done:
    "[first] [prices[2, 3]] [[n for n in bag]"
"""
RPY = """define e = Character(_("E"), color="#c8f", image="e", what_prefix="(", what_suffix=")")
define slow = Fade(1, 0.5, 1, color="#fff")
default seen = []
default persistent.runs = 0
image e sad = im.Scale("e.png", 20, 30)
image glow:
    "e.png"
    zoom 2
transform far:
    pos (10, 0.5)
    linear 1 alpha 0.5
init python:
    most = 3
label start:
    scene black with slow
    show e sad as e at far, left behind glow
    play music ["a.ogg", tune] fadein 1 volume 0.5
    $ name = renpy.input("Who?", length=9).strip() or "Pat"
    e sad @ happy "Hello, [name!u].{w=1} {b}[most:02d]{/b}{p}{size=+4}[[x]{/size}{nw}"
    extend " More."
    e "%(name)s [most=] [most:*^9] [name!iq] {a=call:last}ask{/a}" (name=name, interact=most > 1)
    $ e = Character(name + "!", kind=e, who_suffix=":")
    queue sound ["<silence 1>", "<from 1 to 3 loop 2>a.ogg", name] fadein most
    voice sustain
    pause most
    $ renpy.block_rollback()
    python:
        n = renpy.random.randint(1, most)
        while n > 0:
            n -= 1
    call aside(n + 1, b="x") from here
    menu .again:
        set seen
        "Well?"
        "Walk" if _return in [1, 2]:
            battle 1
            jump .again
        "Stop":
            pause 0.5
    jump expression "la" + "st"
label aside(a, b=2):
    if a == 1:
        $ persistent.runs += 1
    elif b:
        centered "[b]"
    else:
        pass
    return a
label splashscreen:
    $ MainMenu()()
label after_load:
    return
label last:
    ending done
"""
SCREENS = """default n = 1
default bag = ["a"]
default who = "Al"
style big_button is button:
    padding (4, 2)
    background Frame("#123", 2, 2)
screen box(title, wide=200):
    default open = True
    frame xsize wide at truecenter:
        has vbox spacing 3
        textbutton title text_size 20 action ToggleLocalVariable("open")
        showif open:
            transclude
screen hud:
    tag top
    zorder 2
    timer 0.5 repeat True action If(n < 9, IncrementVariable("n"), [Hide("hud"), Jump("last")])
    hbox box_wrap True xfill True:
        text "[n] of [who]" color "#f00" outlines [(1, "#000", 0, 0)]
        bar value VariableValue("n", 9, step=2) xmaximum 0.5
        vbar value AnimatedValue(n, 9) ysize 50
    key "K_i" action ToggleScreen("pick", None, 2)
screen pick(count):
    modal True
    style_prefix "big"
    on "show" action Notify("Hi")
    $ half = count // 2
    use box("Bag"):
        viewport ysize 40:
            grid 2 2 spacing half:
                for at in range(count):
                    button action [AddToSet(bag, at), Return(at)] hovered SetVariable("n", 2) tooltip "t":
                        add Solid("#0f0") size (30, 30)
    imagemap:
        ground "#222"
        hotspot (1, 2, 30, 40) action Call("last", from_current=True) alternate Play("sound", "a.ogg")
    vpgrid cols 2:
        input value VariableInputValue("who") length 5
        imagebutton auto "a_%s" action Function(bag.append, 1), Hide()
        input default who changed bag.append
        textbutton "Out" action Confirm("Sure?", [ToggleVariable("n"), Quit()], no=MainMenu())
init -1 screen quick_menu():
    if n:
        textbutton "Aside" action Jump("last")
init python:
    config.replace_text = lambda text: text.replace(".", "{w}.")
    config.underlay.append(renpy.Keymap(K_n=SetVariable("n", 1)))
    def aside():
        return renpy.call_in_new_context("last") or renpy.music.get_playing()
label start:
    $ aside()
    show screen hud
    bag[0] "One."
    call screen pick(3)
    call many(*bag, **{"b": renpy.confirm("So?")}) from back
    pause 1
    menu:
        "Again":
            jump start
label last:
    "Two."
    return
label many(a, *rest, b=2, **more):
    menu inner:
        "Back" if b:
            jump back
label quit:
    $ persistent.n = n
"""
EXPRESSIONS = """n * 2 + 7 // 3 - 4 % 3 ** 2 / 1.5
s * n + str(xs) + f"{n}" + s.upper().strip().replace("A", "xy") + "-".join(s.split("a"))
xs.append(xs[1:] + [last, (1, 2), {"k": None}["k"]]) or xs.pop(0) and not xs.insert(1, {1, 2})
min(n, 4) < max(range(3)) <= len(xs) is not None != (s in xs) if n else int("12") | round(1.5, 1)
renpy.random.choice(xs) or renpy.random.randint(-1, n) + renpy.random.random() + sum(sorted([2, 1]))
renpy.random.shuffle(xs) or xs.remove(1) or persistent.x or xs.count(2) + abs(float(-n))
"""
PROJECT = """title = "Tale"
author = "Someone"
cover = "a.png"
font = "a.otf"
stage = [800, 600]
rules = "easy"
companion = "Rex"

[speakers]
amy = "Rex"
"""
CLASSIC = """#1 start
You wake.

The road forks.
#end
#1 choice
1. Left -> 2
2. Stay -> 1
#end
#2 start
You are home.
#end
"""
OSU = """osu file format v14
[General]
AudioFilename: audio.mp3
Mode: 3
[Metadata]
Title:Rain
Version:Easy
[Difficulty]
CircleSize:4
SliderMultiplier:1.4
[TimingPoints]
0,500,4,2,1,50,1,0
1000,-50,4,2,1,50,0,0
3000,400,4,2,1,50,1,0
[HitObjects]
64,192,900,1,0,0:0:0:0:
192,192,1200,128,0,1800:0:0:0:0:
320,192,2000,2,0,B|1:1,2,100
448,192,3100,8,0,3400
64,192,6000,1,0,0:0:0:0:
"""
PROFILE = b"8 30\n3 -4\n90.5 80 70\n1001\n20\n1 2 3 0 0 1 0 0 0 0\n"
SMALL_CAVE = CaveSetup(1, mines.CavePlan("small"))


def folder_files(path: str) -> Files:
    root = CONTENT / path
    files = (each for each in sorted(root.rglob("*.*")) if each.suffix in (".json", ".toml", ".txt", ".po"))
    return {each.relative_to(root).as_posix(): each.read_bytes() for each in files}


def cave_map() -> bytes:
    cave = SMALL_CAVE.plan.cave(1)
    return "\n".join(private_view.draw(cave, cave.start)).encode()


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def walk_setup(script: str = WALK, rules: str = "normal") -> JourneySetup:
    return JourneySetup(1, ScriptSource("absent.txt", script), load_rules(rules))


SETUPS: dict[str, Callable[[], list[Setup]]] = {
    "story": lambda: [
        StorySetup(1, ScriptSource("absent.txt", folder_files("templates/story")["story.txt"].decode()))
    ],
    "journey": lambda: [
        walk_setup(),
        walk_setup(CLASSIC, "classic"),
        walk_setup("Plot_Start:\nenter dungeon lair\ntravel\n"),
    ],
    "dungeon": lambda: [DungeonSetup.choose(1), DungeonSetup.choose(1, rooms=2)],
    "adventure": lambda: [
        AdventureSetup.choose(1),
        AdventureSetup.choose(1, str(CONTENT / "templates/adventure")),
    ],
    "cave": lambda: [SMALL_CAVE],
    "siege": lambda: [SiegeSetup.choose(1, 1, computer=half) for half in (["rhythm"], ["defence"])],
}


def _played(mode: str) -> Iterator[tuple[Setup, list[str], Game]]:
    for setup in SETUPS[mode]():
        for turns in (1, 25, 70):
            game = setup.start()
            yield setup, _wander(game, Random(turns), turns), game


def _wander(game: Game, dice: Random, turns: int) -> list[str]:
    commands: list[str] = []
    while len(commands) < turns and (offered := [each for each in game.commands() if each != "leave"]):
        commands.append(dice.choice(offered))
        game.apply(commands[-1])
    return commands


def saves(mode: str) -> list[Files]:
    about = codec.load({"saved": "2020-01-01T00:00:00Z", "scene": ""}, About)
    return [
        {
            "a.json": codec.encode(
                Save(about=about, playthrough=Playthrough("1"), state=game.snapshot(), log=[], setup=setup)
            )
        }
        for setup, _, game in _played(mode)
    ]


def replays() -> list[Files]:
    return [{"a.replay": replay_of(*each)} for mode in SETUPS for each in _played(mode) if len(each[1]) < 70]


def ranked_replays() -> list[Files]:
    return [{"a.replay": replay_of(*each)} for each in _played("siege")]


def journal() -> bytes:
    lines = [
        Heading(seed=1, terms="a"),
        *(JournalLine("0:b", n, Result(True, 1, 9, 5, 11, 11.1, None)) for n in (0, 1)),
    ]
    return codec.encode_lines(*lines)


SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="30"><rect width="9" height="9"/></svg>'
LOOKS = """define config.screen_width = 640
define config.screen_height = 360
define gui.textbox_height = 100
define gui.text_size = 20
define gui.namebox_borders = Borders(5, 5, 5, 5)
define gui.choice_button_width = 300
define gui.dialogue_width = 400
define gui.nvl_height = 40
define gui.show_name = True
define e = Character("E", image="e", what_size=12, who_outlines=[(1, "#000", 0, 0)], window_background="#008")
define n = Character("N", kind=nvl)
default mood = "base"
style window:
    padding (4, 2)
    xysize (600, 90)
    background Frame("e_base", 3, 3)
screen main_menu():
    add "e_base" zoom 2
    imagemap:
        ground "e_base"
        hotspot (1, 1, 9, 9) action Start()
transform slide(to=0.5):
    on show:
        alpha 0.0
        easein 0.5 xalign to alpha 1.0
    parallel:
        linear 1 zoom 1.5 xpos 30
        pause 0.2
        repeat 2
layeredimage e:
    always "e_[mood].svg"
    group face auto:
        attribute calm default "#f00" xysize (5, 5)
        attribute glad if_not "hat" null
    attribute hat "e_base" when calm or not glad
    if mood == "base":
        Text("!", size=30, color="#0f0")
image side e = LayeredImageProxy("e", Transform(crop=(0, 0, 10, 10), xzoom=-1))
image sky = ConditionSwitch("mood", Composite((64, 36), (1, 2), "e_base"), None, im.Scale("e_base.svg", 9, 9))
image film:
    "sky" with dissolve
    0.3
    contains:
        Solid("#00f")
        fit "cover"
    repeat
label start:
    scene film
    show e hat at slide(0.2), left zorder 2 with move
    e glad "One {size=+9}two{/size}."
    show text "[mood]" at top onlayer overlay
    pause
    $ renpy.show("e -hat", at_list=[Position(xpos=len(mood))], tag=mood)
    show expression mood + ".svg" as x behind e:
        ease 1 offset (3, -4) xsize 0.5
    n "Three."
    menu:
        "Four":
            nvl clear
    centered "Five."
"""
