"""The names by which saves and replays know the statements of a label."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b

from fission.story import road, stage, statements
from fission.story.statements import Call, Label, Say, Statement

#: The word for each kind in a line id. Saves and replays hold these, so they never change.
_WORDS: dict[type[Statement], str] = {
    statements.Say: "say",
    statements.Menu: "menu",
    statements.Label: "label",
    statements.Interlude: "interlude",
    statements.Jump: "jump",
    statements.Set: "set",
    statements.Ending: "ending",
    statements.Show: "show",
    statements.Sound: "sound",
    statements.Return: "return",
    statements.Aim: "aim",
    statements.Travel: "travel",
    statements.Fight: "fight",
    statements.Give: "give",
    statements.Take: "take",
    statements.Amy: "amy",
    statements.AmyHunger: "amyhunger",
    statements.Wait: "wait",
    statements.Enter: "enter",
    statements.Speech: "say",
    statements.Call: "call",
    statements.Unwind: "unwind",
    statements.Commit: "commit",
    statements.Restart: "ending",
    statements.Skip: "skip",
    statements.Assign: "assign",
    statements.Augment: "assign",
    statements.Python: "python",
    statements.Casting: "assign",
    statements.Ask: "ask",
    statements.Notify: "notify",
    statements.ScreenAction: "screen",
    statements.CallScreen: "callscreen",
    stage.Pose: "pose",
    stage.Depict: "depict",
    stage.ClearPage: "clear",
    stage.Hide: "hide",
    stage.Transition: "with",
    statements.Play: "play",
    statements.Sounding: "play",
    statements.Sustain: "sustain",
    statements.Pause: "with",
    road.Setting: "setting",
    road.Route: "route",
    road.Reach: "reach",
    road.Deal: "deal",
    road.Card: "card",
    road.Payoff: "payoff",
    road.Eat: "eat",
    road.Heal: "heal",
    road.Review: "review",
    road.Shelter: "shelter",
    road.Hush: "hush",
    road.Surprise: "surprise",
    road.Deed: "deed",
    road.Ally: "ally",
    road.Pursuer: "pursuer",
}


def line_ids(script: Sequence[Statement], label: int) -> Iterator[tuple[int, str]]:
    """A line id is a digest of the text, or else the kind of statement, and a count of its like."""
    counts: Counter[str] = Counter()
    for index in range(label, len(script)):
        statement = script[index]
        if isinstance(statement, Label) and index != label:
            return
        kind = _WORDS[type(statement)]
        if isinstance(statement, Say):
            kind = blake2b(statement.text.encode(), digest_size=4).hexdigest()
        elif isinstance(statement, Call) and isinstance(statement.label, str):
            kind += f"-{statement.label}"
        counts[kind] += 1
        yield index, f"{kind}-{counts[kind]}"
