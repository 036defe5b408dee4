"""What `fission check` and `fission replay` print."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from fission.authoring.checks import Findings
from fission.core.problems import BadInput, Problem
from fission.session.replays import Replay
from fission.session.session import Reply
from fission.ui.plain.console import tell, tell_closing
from fission.ui.plain.lines import say, send
from fission.ui.plain.protocol import outcome_of, send_turn
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import listed
from fission.ui.text.narration import closing_of


def _as_data(problems: Iterable[Problem]) -> list[dict[str, object]]:
    return [{"file": each.file, "line": each.line, "message": each.message.render(_)} for each in problems]


def findings_data(findings: Findings) -> dict[str, object]:
    errors, warnings = _as_data(findings.errors), _as_data(findings.warnings)
    return {"kind": findings.kind, "errors": errors, "warnings": warnings, "summary": findings.summary}


def findings_lines(path: str, findings: Findings) -> Iterator[str]:
    errors, warnings = len(findings.errors), len(findings.warnings)
    counts = [
        ngettext("{count} error", "{count} errors", errors).format(count=errors),
        ngettext("{count} warning", "{count} warnings", warnings).format(count=warnings),
    ]
    yield f"{path} ({findings.kind}): {listed(counts)}"
    for name, value in findings.summary.items():
        if value not in (None, []):
            yield f"  {name}: {_told(value)}"


def _told(value: object) -> str:
    if isinstance(value, dict):
        return listed([f"{name} {_told(each)}" for name, each in value.items()])
    return listed([_told(each) for each in value]) if isinstance(value, list) else str(value)


def verify_replay(path: Path, *, as_json: bool) -> None:
    """Play a replay unseen, and print the verdict. Raises `BadInput` if it does not check out."""
    try:
        replay = Replay(path)
        count = replay.play_through()
    except BadInput as error:
        if as_json:
            send({"verified": False, "errors": _as_data(error.problems)})
        raise
    if as_json:
        facts = {"commands": count, "seed": replay.setup.seed, "outcome": outcome_of(replay.game)}
        send({"verified": True, "errors": [], **facts})
    else:
        verdict = ngettext(
            "The replay checks out: {count} command.", "The replay checks out: {count} commands.", count
        )
        say(verdict.format(count=count), *([closing_of(replay.game).headline] if replay.game.outcome else []))


def show_replay(replay: Replay, *, as_json: bool) -> None:
    if as_json:
        send_turn(replay.game, Reply(True, list(replay.game.opening)))
        for _command, events in replay.steps():
            send_turn(replay.game, Reply(True, events))
        return
    tell(replay.game.opening)
    for _command, events in replay.steps():
        tell(events)
    if replay.game.outcome:
        tell_closing(replay.game)
