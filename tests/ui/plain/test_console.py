from functools import partial

from fission.modes.wasteland.rulesets import rules_path
from fission.modes.wasteland.setup import journey_setup
from tests.support.players import careful, play_out
from tests.support.program import run


def test_a_whole_journey_is_told_in_words():
    # By the towpath, since here a dungeon's clock runs with each command, and so differs from the recording.
    commands, _ = play_out(
        journey_setup(1, str(rules_path("easy", 1))).start(),
        partial(careful, prefer=["Leave it, and go round"]),
    )
    typed = "".join({"next": "\n"}.get(each, each.removeprefix("choose ") + "\n") for each in commands)
    result = run("play", "--seed", 1, "--rules", rules_path("easy", 1), typed=typed + "never read\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.replace("\n", "").isprintable()
    for part in (
        "2. Pay with all our food.",
        "North: ",
        "Next scene: ",
        "2 commands left.",
        "It would take",
        "Ending: Five stars",
        "seed 1",
    ):
        assert part in result.stdout
    assert "not a command" not in result.stdout


def test_what_can_be_asked(write):
    story = write("a.txt", 'Plot_Start:\nNULL "One."\nNULL "Two."\ntravel')
    told = run(
        "play",
        "--seed",
        1,
        "--rules",
        rules_path("normal", 1),
        "--story",
        story,
        typed="skip\nlook\nbag\nstatus\nHELP\nmanual\nnorht\nhistory\nq\nbag\n",
    ).stdout
    for part in (
        "Next scene:",
        "Tip: walk",
        "Nearest hospital:",
        "Attack 25.",
        "You can now: north",
        "Staying alive",
        "Did you mean north?",
    ):
        assert part in told
    assert (told.count("Two."), told.count("Meat: 3. HP +20, hunger -50.")) == (2, 1)


def test_a_maze_is_described_by_its_exits(write):
    rules = write(
        "a.toml",
        'base = "normal"\n[map]\nbuildings = 0\nmonsters = 0\nmazes = 100\nscene_distance = [40, 40]',
    )
    told = run(
        "play",
        "--seed",
        2,
        "--rules",
        rules,
        "--story",
        write("a.txt", "Plot_Start:\ntravel"),
        typed="east\n",
    ).stdout
    assert "One exit is 15 south, 14 west; the other is 15 north, 14 east." in told


def test_a_death_offers_a_retry(write):
    told = run(
        "play",
        "--seed",
        1,
        "--rules",
        rules_path("normal", 1),
        "--story",
        write("a.txt", "Plot_Start:\nbattle 30"),
        typed="attack\nattack\nretry\n",
    ).stdout
    assert "HP 100" in told.partition("Type retry")[2]
