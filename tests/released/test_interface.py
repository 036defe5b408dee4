"""The public interface of release 0.1.0. A later release may add to it, and may not drop or rename a part.

New games get new rules, so these tests hold names and not figures. They use only the command line and the
names of `docs/api.md`. `test_games.py` describes the files of `release`.
"""

import asyncio
import inspect
import json
import re
from importlib import import_module
from urllib.parse import urljoin

import aiohttp
import click
import gymnasium
import httpx
import pytest

import fission
from fission.cli.app import app
from tests.support.program import PATIENCE, run, turns
from tests.support.released import ARCHIVE, index
from tests.support.servers import serving


def fields_of(data):
    """Every field, as `battle.monsters.hp`. A list has the fields of its items."""
    if isinstance(data, list):
        return {field for item in data for field in fields_of(item)}
    if isinstance(data, dict):
        return {*data, *(f"{name}.{field}" for name, value in data.items() for field in fields_of(value))}
    return set()


def missing(fields, data):
    return set(fields.split()) - fields_of(data)


def under(parent, fields):
    return "".join(f" {parent}.{field} " for field in fields.split())


def report(*args, status=0, **options):
    result = run(*args, "--json", **options)
    assert result.returncode == status, result.stderr
    return json.loads(result.stdout)


# Commands and flags

REPORTS = "--lang=en|zh --json"
SHOWS = f"{REPORTS} --plain --ascii"
PLAYS = f"{SHOWS} --seed=7 --record=FILE"
CAVE = (
    "--size=small|medium|large|extra-large --complexity=simple|fair|complex|extra-complex"
    " --oxygen=0.5 --map=FILE"
)
LIMITS = "--time-limit=2.5 --memory-limit=16 --wrap=CMD"
RULES = "--rules=easy|normal|classic|FILE --story=FILE"
LISTENS = "--host=127.0.0.1 --port=0|65535 --token=SECRET --lang=en|zh"

#: Each command's arguments in their order, and its options. After `=` are values that must be accepted.
COMMANDS = {
    "": f"--version {PLAYS}",
    "play": f"{RULES} --load=NAME --daily --window {PLAYS}",
    "story": f"FILE --from=LABEL --watch --window {PLAYS}",
    "dungeon": f"[DIR] --rooms=1|1000000 {PLAYS}",
    "adventure": f"[DIR] --load=NAME --schema {PLAYS}",
    "cave play": f"{CAVE} {PLAYS}",
    "cave show": f"{CAVE} --seed=7 {REPORTS}",
    "cave run": f"BOT --watch --log=FILE {CAVE} {LIMITS} {PLAYS}",
    "cave contest": (
        f"BOT... --caves=1|100000 --jobs=1|256 --scheduler=ADDRESS --out=DIR {CAVE} {LIMITS} --seed=7"
        f" {REPORTS}"
    ),
    "siege": (
        "[DIR] --stage=1|2|3 --difficulty=easy|hard --chart=VERSION --computer...=rhythm|defence"
        f" --autoplay --terminal --window {PLAYS}"
    ),
    "check": f"PATH --graph=FILE.svg --bpm=112.5 {REPORTS}",
    "new": f"stage|bot|story|dungeon|adventure DIR {REPORTS}",
    "translate": f"PATH zh|fr {REPORTS}",
    "replay": f"FILE --verify {SHOWS}",
    "rules": "[easy|normal|classic] --json",
    "scores serve": f"{LISTENS} --db=FILE --rate=1",
    "scores show": (
        "[BOARD] --difficulty=easy|hard --assisted --unassisted --limit=1|1000 --offset=0 --db=FILE"
        f" {REPORTS}"
    ),
    "scores remove": "17 --db=FILE",
    "scores backup": "FILE --db=FILE",
    "serve": f"{LISTENS} --players=1",
    "simulate": (
        f"--runs=1|1000000 {RULES} --player=careful|careless --jobs=1|256 --plot=FILE.svg --seed=7 {REPORTS}"
    ),
}


def parameters_of(name):
    """A command's context, its arguments, and its options by each of their spellings."""
    context = click.Context(app, **app.context_settings)
    for word in name.split():
        command = context.command.get_command(context, word)
        assert command, f"there is no command {word}"
        context = click.Context(command, context, **command.context_settings)
    parameters = context.command.get_params(context)
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    options = [each for each in parameters if isinstance(each, click.Option)]
    return context, arguments, {flag: each for each in options for flag in each.opts + each.secondary_opts}


@pytest.mark.parametrize("name", COMMANDS, ids=lambda name: name or "fission")
def test_a_command_takes_what_it_took(name):
    context, arguments, options = parameters_of(name)
    words = [*COMMANDS[name].split(), "-h", "--help"]

    def accept(parameter, values):
        for value in values.split("|"):
            parameter.type.convert(value, parameter, context)

    released = [word for word in words if not word.startswith("-")]
    assert len(arguments) >= len(released)
    for word, argument in zip(released, arguments, strict=False):
        assert not (word.startswith("[") and argument.required)
        assert argument.nargs == -1 or not word.endswith("...")
        accept(argument, word.strip("[]."))
    assert not any(each.required for each in [*arguments[len(released) :], *options.values()])

    for flag, _, values in (word.partition("=") for word in words if word.startswith("-")):
        option = options.get(flag.rstrip("."))
        assert option, f"there is no option {flag}"
        assert option.is_flag == (not values), flag
        assert option.multiple or not flag.endswith("..."), flag
        if values:
            accept(option, values)


@pytest.mark.parametrize(
    ("name", "variable"), [("serve", "FISSION_SERVE_TOKEN"), ("scores serve", "FISSION_SCORES_TOKEN")]
)
def test_a_token_may_come_from_the_environment(name, variable, monkeypatch):
    monkeypatch.setenv(variable, "sesame")
    context, _, options = parameters_of(name)
    assert options["--token"].resolve_envvar_value(context) == "sesame"


# Exit statuses. `test_games.py` has the 0 of games that are won, lost and ended.


def test_a_bad_file_is_status_1_and_is_told_with_its_line(write):
    script = write("bad.txt", "Plot_Start:\njump nowhere\n")
    result = run("story", script)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{script}:2: ")


def test_a_failed_check_is_status_1_and_lists_its_problems(write):
    script = write("bad.txt", "Plot_Start:\nshow nothing at 0 0\njump nowhere\n")
    found = report("check", script, status=1)
    assert not missing(under("errors", "file line message") + under("warnings", "file line message"), found)


def test_a_wrong_call_is_status_2():
    result = run("play", "--no-such-option")
    assert (result.returncode, result.stdout) == (2, "")


# Playing with --json

TURN = "mode accepted events events.type events.text commands view outcome"
VIEWS = {
    "story": "speaker text choices middle heading images",
    "wasteland": (
        "hp sp hunger attack minutes day position target bag tiles origin warnings maze_exits sight region"
        " night camped worn trades amy.hunger amy.alive"
        + under("battle", "position commands_left size cover")
        + under("battle.monsters", "name kind position hp attack commands reach burst takes deals worst")
    ),
    "dungeon": (
        "room rooms position hp max_hp damage heal level tiles origin pickups"
        + under("enemies", "kind position hp")
        + under("battle", "enemy enemy_hp enemy_max_hp enemy_damage enemy_action waiting")
    ),
    "adventure": "room name attributes inventory hands bags exits asking points",
    "cave": "oxygen full gold thread position tiles origin prices",
    "siege": (
        "time_ms beat money lives score combo perfect good missed tiles origin enemies_to_come"
        + under("notes", "lane time_ms end_ms held")
        + under("enemies", "kind hp position")
        + under("towers", "kind position")
    ),
}


def assert_the_protocol_holds(mode, played, verbs=""):
    played = [turn for turn in played if turn["mode"] == mode]
    assert not missing(TURN, played)
    assert not missing(VIEWS[mode], [turn["view"] for turn in played])
    assert set(verbs.split()) <= {command.split()[0] for turn in played for command in turn["commands"]}


def test_the_protocol_of_a_story_and_the_wasteland(write):
    lines = ["amy joins", 'Amy "Hush."', "menu", 'option "Fight." -> fight', "label fight", "battle 1"]
    script = write("a.txt", "\n".join(["Plot_Start:", *lines]))
    typed = "xyzzy\nsave one\nnext\nchoose 1\nquit\nescape\n"
    played = turns("play", "--story", script, "--seed", 1, typed=typed)
    assert [turn["accepted"] for turn in played[:3]] == [True, False, True]
    assert played[1]["events"]
    assert len(played) == 6
    assert_the_protocol_holds("story", played, "choose")
    assert_the_protocol_holds("wasteland", played, "escape use")


def test_the_protocol_of_a_dungeon(release):
    game = index("games.json")["content/dungeon"]
    typed = "\n".join(game["commands"])
    played = turns("dungeon", release / "content/dungeon", *game["args"][2:], typed=typed)
    assert_the_protocol_holds(
        "dungeon", played, "north south east west advance attack force defend heal next"
    )
    assert not missing("outcome.result outcome.ending", played)


def test_the_protocol_of_an_adventure():
    assert_the_protocol_holds("adventure", turns("adventure"))


def test_the_protocol_of_a_cave():
    played = turns("cave", "play", "--size", "small", "--seed", 1, typed="place\n")
    assert_the_protocol_holds("cave", played, "place retrieve leave")


def test_the_protocol_of_a_siege():
    played = turns("siege", "--stage", 1, "--computer", "defence", "--seed", 1, typed="advance 1000\n" * 20)
    assert_the_protocol_holds("siege", played, "advance press")


# Reports

ENTRY = "rank name value date id"
STANDING = "bot mean_raw_score mean_score deaths faults margin clear_lead reasons"
FIELDS = {
    "cave show --size small --seed 1": "seed rows columns total_gold oxygen entrance map",
    "cave run thread --size small --seed 1": "seed alive gold total_gold oxygen_left score raw_score fault",
    "cave contest frontier random --size small --caves 1 --jobs 1 --seed 1": (
        "seed caves" + under("standings", STANDING)
    ),
    "simulate --runs 1 --jobs 1 --seed 1 --story well.txt": (
        "seed runs finish_rate median_commands endings deaths deaths_by_leg"
    ),
    "new bot mine": "kind files try",
    "translate well.txt zh": "catalog untranslated",
    "rules normal": "name retry start map step rest starving battle buildings items",
}


@pytest.mark.parametrize("call", FIELDS, ids=lambda call: call.partition(" --")[0])
def test_the_fields_of_a_report(call, release, write, tmp_path):
    write("well.txt", (release / "content/well.txt").read_bytes())
    assert not missing(FIELDS[call], report(*call.split(), cwd=tmp_path))


CHART = "taps holds first_ms last_ms"
#: For each kind, what is checked and the fields of its summary.
SUMMARIES = {
    "story": (["content/well.txt"], "lines words endings"),
    "dungeon": (["content/dungeon"], "name rooms enemies"),
    "adventure": (["content/adventure"], "rooms walkthrough positions budget winnable"),
    "cave": (["content/pit"], "rows columns total_gold oxygen"),
    "chart": (["content/stage/chart.txt", "--bpm", 110], CHART),
    "stage": (["content/stage"], f"{CHART} title enemies"),
    "rules": (["content/full.toml"], "name items"),
    "save": (["saves/story.json"], "mode"),
    "replay": (["replays/story.replay"], "commands seed"),
    "settings": ([ARCHIVE.with_name("settings-1.json")], "version"),
}


@pytest.mark.parametrize("kind", SUMMARIES)
def test_the_summary_of_a_check(kind, release):
    args, summary = SUMMARIES[kind]
    found = report("check", *args, cwd=release)
    assert (found["kind"], found["errors"]) == (kind, [])
    assert not missing("warnings" + under("summary", summary), found)


# Servers

#: What each replay earned.
SCORES = {
    "siege-stage-1": {"stage-1-money": 188, "stage-1-lives": 10},
    "daily": {"daily-2025-01-01": 7047},
}


def test_the_score_server_takes_released_replays_and_ranks_them(release, tmp_path, monkeypatch):
    with (
        serving("scores", "serve", "--db", tmp_path / "db", "--token", "sesame") as (_, url),
        httpx.Client(base_url=url, timeout=PATIENCE) as client,
    ):

        def post(replay, token="sesame"):
            text = (release / f"replays/{replay}.replay").read_text(encoding="utf-8")
            headers = {"Authorization": f"Bearer {token}"}
            return client.post("/api/scores", json={"name": "Amy", "replay": text}, headers=headers)

        for replay, values in SCORES.items():
            answer = post(replay)
            assert answer.status_code == 200, answer.text
            assert (answer.json()["name"], answer.json()["repeated"]) == ("Amy", False)
            assert not missing(under("boards", "board difficulty assisted value"), answer.json())
            assert (
                values.items() <= {each["board"]: each["value"] for each in answer.json()["boards"]}.items()
            )
            for board, value in values.items():
                page = client.get(f"/api/boards/{board}?difficulty=easy&assisted=false&limit=&offset=").json()
                assert not missing(under("entries", ENTRY), page)
                [entry] = page["entries"]
                assert (page["total"], entry["rank"], entry["name"], entry["value"]) == (1, 1, "Amy", value)
                assert "Amy" in client.get("/", params={"board": board}).text

        assert post("siege-stage-1").json()["repeated"]
        assert [post("story").status_code, post("daily", token="other").status_code] == [422, 401]
        for query in ("difficulty=hard", "assisted=true", "limit=1&offset=1"):
            assert client.get(f"/api/boards/stage-1-money?{query}").json()["entries"] == []
        for route in (
            "/",
            "/docs",
            "/openapi.json",
            "/api/boards/stage-2-money",
            "/api/boards/stage-3-lives",
        ):
            assert client.get(route).status_code == 200, route
        assert client.get("/api/boards/nonsense").status_code == 404

        monkeypatch.setenv("FISSION_SCORES_URL", url)
        shown = report("scores", "show", "stage-1-money")
    assert (shown["source"], shown["server_failed"], shown["total"]) == ("server", False, 1)
    board = "board difficulty assisted total" + under("entries", ENTRY)
    assert not missing(under("entries", ENTRY) + under("boards", board), shown)


def test_the_game_server_has_its_page_and_its_socket():
    async def first_message(url):
        async with aiohttp.ClientSession() as session, session.ws_connect(url) as socket:
            return await socket.receive(PATIENCE)

    with serving("serve", "--token", "sesame") as (_, link), httpx.Client(timeout=PATIENCE) as client:
        url = link.removesuffix("?token=sesame")
        assert client.get(url).status_code == 401
        page = client.get(f"{link}&fontsize=14")
        assert (page.status_code, page.headers["content-type"].split(";")[0]) == (200, "text/html")
        scripts = re.findall(r'<script[^>]* src="([^"]+)"', page.text)
        assert scripts
        for script in scripts:
            assert urljoin(url, script).startswith(url)
            assert client.get(urljoin(url, script)).status_code == 200, script
        heard = asyncio.run(first_message(f"{url}ws?token=sesame"))
        assert heard.type in (aiohttp.WSMsgType.BINARY, aiohttp.WSMsgType.TEXT)


# The Python API

WAYS = ("left", "right", "up", "down")
ENVIRONMENT = (
    "size='medium' complexity='fair' oxygen=1 pool_size=256 pool_seed=0 gold_reward=0 whole_pad=False"
    " render_mode=None"
)
SIGNATURES = {
    "client.connect": "",
    "client.Cave": "receive send",
    **{f"client.Cave.{verb}": "self direction" for verb in ("look", "move", "marked")},
    **{f"client.Cave.{verb}_{way}": "self" for verb in ("look", "move", "marked") for way in WAYS},
    **{f"client.Cave.{name}": "self" for name in ("look_around", "breathe", "backpack", "sketch_pad")},
    **{f"client.Cave.{name}": "self" for name in ("place_thread", "thread_used", "leave")},
    "client.Cave.retrieve_thread": "self steps=None",
    "gym.CaveEnv": ENVIRONMENT,
    "gym.CaveEnv.reset": "self seed=None options=None",
    "gym.CaveEnv.step": "self action",
    "gym.CaveEnv.render": "self",
    "gym.CaveVectorEnv": f"num_envs=1 {ENVIRONMENT} max_episode_steps=None",
    "gym.CaveVectorEnv.reset": "self seed=None options=None",
    "gym.CaveVectorEnv.step": "self actions",
    "gym.CaveVectorEnv.render": "self",
}


def test_the_version_is_a_string():
    assert re.match(r"\d+\.\d+\.\d+", fission.__version__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_public_callable_takes_what_it_took(name):
    module, *attributes = name.split(".")
    found = import_module(f"fission.contest.{module}")
    for attribute in attributes:
        found = getattr(found, attribute)
    signature, released = inspect.signature(found), SIGNATURES[name].split()
    now = [
        each.name if each.default is each.empty else f"{each.name}={each.default!r}"
        for each in signature.parameters.values()
    ]
    assert now[: len(released)] == released
    names = [word.partition("=")[0] for word in released]
    signature.bind(**dict.fromkeys(names))  # so nothing that was added is required
    if not name.endswith(".reset"):  # whose parameters were only ever keywords
        signature.bind(*names)


def test_the_directions_of_a_bot():
    client = import_module("fission.contest.client")
    assert [getattr(client, way.upper()) for way in WAYS] == [0, 1, 2, 3]


def test_the_environments_are_registered_with_their_observations():
    import_module("fission.contest.gym")
    options = {"size": "small", "pool_size": 1, "whole_pad": True}
    env = gymnasium.make("fission/Cave-v0", **options)
    for each in (env, gymnasium.make_vec("fission/Cave-v0", num_envs=2, **options)):
        observation, _ = each.reset(seed=1)
        assert {"window", "oxygen", "gold", "entrance", "pad"} <= observation.keys()
        assert observation["window"].shape[-2:] == (9, 9)
    _, _, terminated, _, _ = env.step(4)  # leave
    assert terminated
