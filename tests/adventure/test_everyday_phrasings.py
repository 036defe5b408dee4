"""What players and authors write first, and what it must do."""

from contextlib import nullcontext

import pytest

from fission.adventure.common.search import BUDGET
from fission.authoring.checks import check
from tests.support.adventures import one_file, problems_of, say

INN = """
[rooms.yard]
text = "A yard."
exits = { north = "inn", east = "barge" }
[rooms.inn]
text = "An inn."
[rooms.barge]
text = "Away."
end = "won"
[things]
landlord = { names = "landlord", in = "inn", is = "person", topics.else = "The landlord grunts." }
chest = { names = "oak chest", adjectives = "old", in = "player", is = "container, locked", key = "key" }
key = { names = "brass key", in = "inn" }
permit = { in = "chest" }
toy = { names = "jack in the box", in = "player" }
[things.Nell]
names = "Nell, girl"
in = "inn"
is = "person"
topics.chest = "It was Gran's."
topics.else = "She shrugs."
[[rules]]
instead = "go east"
if = "permit is not held"
text = "No permit."
[[rules]]
instead = "ask Nell for key"
do = "Nell is following"
"""


@pytest.mark.parametrize("words", ["chest", "the old chest", "oak", "oak chest", "chests", "it"])
def test_a_topic_goes_by_any_name_that_examining_takes(words):
    assert say(one_file(INN), "n", "x chest", f"ask nell about {words}") == "It was Gran's."


def test_a_topic_is_not_another_thing_with_a_word_in_common():
    game = one_file(INN + '[things.other]\nnames = "chest"\n')
    assert say(game, "n", "ask nell about chest") == say(game, "ask nell about tea chest") == "She shrugs."


def test_held_is_in_hand_and_carried_is_anywhere_on_the_player():
    assert say(one_file(INN), "e") == "No permit."
    assert "Away." in say(one_file(INN.replace("not held", "not carried")), "e")
    assert "take permit" in one_file(INN).solve(BUDGET).walkthrough


def test_people_are_told_apart_and_missed():
    game = one_file(INN)
    assert say(game, "nell, open chest") == "Nell is not here."
    assert say(game, "n", "x landlord", "ask her about rain") == "She shrugs."
    assert say(game, "ask him about rain") == "The landlord grunts."
    assert say(game, "x key", "s", "ask her about rain") == "She is not here."
    assert say(game, "talk to nell") == "Nell is not here."
    assert "Nell follows you." in say(game, "n", "ask nell for key", "s")


def test_a_name_is_not_parted_at_its_own_little_words():
    game = one_file(INN)
    assert say(game, "drop jack in the box") == "You put the jack in the box down."
    assert say(game, "n", "take key", "open chest", "s", "put jack in the box in chest").endswith(
        "oak chest."
    )


@pytest.mark.parametrize(
    "line",
    [
        'say "I give up. Go south" to nell',
        "tell nell 'I can't, and then go south'",
        'nell, "well. s"',
        "对她说“不行。南”",
    ],
)
def test_quoted_speech_is_one_remark(line):
    game = one_file(INN)
    assert (say(game, "n", line), game.view().name) == ("She shrugs.", "Inn")


def test_a_command_may_follow_a_quotation():
    assert "A yard." in say(one_file(INN), "n", 'say "no. never". s')


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ('if = "random(1,3) == 1"', "write `random.randint(1, 3)`"),
        ('if = "Nell has key"', "write `key in Nell`"),
        ('if = "key is in the chest"', "write `key in chest`"),
        ('if = "score = 1"', "write `score == 1`"),
        ('do = "now the chest is open"', "write `chest is open`"),
        ('do = "move key to inn"', "write `key in inn`"),
        ('if = "chance(3)"', "no function called chance"),
        ('if = "key key key"', "write such as `door is open`"),
        ('do = "import os"', "write such as `door is open`"),
    ],
)
def test_a_mistake_is_answered_in_this_format(written, advice):
    text = f'{INN}[[rules]]\nafter = "jump"\n{written}'
    [problem] = problems_of(text)
    assert problem.line == text.count("\n") + 1
    assert advice in problem.render()


def test_a_search_that_cannot_finish_is_bounded_shows_progress_and_says_what_it_missed(tmp_path, monkeypatch):
    boxes = "".join(f'things.box{n} = {{ in = "hall", is = "container, openable" }}\n' for n in range(10))
    (path := tmp_path / "boxes.toml").write_text(f"""variables.n = 0
        rooms.hall.text = "A hall."
        rooms.vault.text = "A vault."
        rules = [{{ after = "open", do = "n += 1" }}, {{ after = "close", if = "n < 0", end = "won" }}]
        {boxes}""")
    monkeypatch.setattr("fission.modes.adventure.descriptor.BUDGET", 500)
    steps = []
    findings = check(str(path), progress=lambda done, total: nullcontext(lambda: steps.append(total)))
    assert 500 <= len(steps) < 600
    assert [(each.line, each.message.render()) for each in findings.warnings][1:] == [
        (3, "the search never got to these rooms: vault"),
        (4, "the search never got to this ending, which may still be possible"),
    ]
