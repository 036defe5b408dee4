import pytest

from fission.modes.story.scripts import ScriptSource
from fission.story.game import Story
from tests.support.builders import compile_script, problems_of

ROUTE = [*range(1000, 1011), 10000, 10001]


def classic(numbers):
    choices = {1000, 1001, 1002, 1007, 1008}
    return "".join(
        f"#{n} start\n{n}\n#end\n\n" + f"#{n} choice\n１．One\n2. Two\n" * (n in choices) for n in numbers
    )


def trip(text, choices=""):
    """The pages that are shown, with a dash for each walk."""
    story, choices = Story.start(compile_script(text, "story.txt")), list(choices)
    events = list(story.opening)
    while not story.outcome:
        events += story.apply(f"choose {choices.pop(0)}" if story.view().choices else "next")
    return " ".join(
        each.args["text"] if each.type == "line" else "-" for each in events if each.type != "chose"
    )


@pytest.mark.parametrize(
    ("choices", "pages"),
    [
        ("11211", "1000 1001 1002 1003 - 1004 - 1005 - 1006 - 1007 - 1008 1009 - 1010"),
        ("2122", "1000 1002 1001 1003 - 1004 - 1005 - 1006 - 1007 - 10001"),
        ("1212", "1000 1001 1003 - 1004 - 1005 - 1006 - 1007 - 1008 10000 - 10001"),
    ],
)
def test_the_classic_route(choices, pages):
    assert trip(classic(ROUTE), choices) == pages


def test_a_section_that_the_file_lacks_ends_the_story():
    assert trip(classic([1000, 1001, 1003, 1005]), "12") == "1000 1001 1003"


def test_arrows_and_otherwise_the_next_section():
    text = (
        "#1000 start\na\n#end\n#1000 choice\n1. Far -> 7\n2. Near\n"
        "#5 start\nb\n#end -> 9\n#7 start\nc\n#end\n#9 start\nd\n#end"
    )
    assert (trip(text, "1"), trip(text, "2")) == ("a - c - d", "a - b - d")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("#1 start\na\n#2 start\nb\n#end", 1, "never closed"),
        ("#1 start\na\n#end\nstray", 4, "outside every section"),
        ("#1 start\na\n#end\n#1 start\n#end", 4, "already on line 1"),
        ("#1 start\na\n#end\n#1 choice\nGo", 5, "starts with its number"),
        ("#1 start\na\n#end\n#2 choice\n1. Go", 4, "#2 start must come before"),
    ],
)
def test_errors(text, line, cause):
    [(number, said)] = problems_of(compile_script, text, "story.txt")
    assert number == line
    assert cause in said


def test_the_real_story_has_the_whole_route(compat):
    source = ScriptSource.read(str(compat / "wasteland" / "story.txt"))
    assert set(map(str, ROUTE)) <= set(source.compile().labels)
    assert trip(source.text, "1211").count(" - To be") == 6
