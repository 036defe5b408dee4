"""A siege, in words. Time passes only when the player lets it."""

from collections.abc import Iterable

from fission.core.game import Command
from fission.ui.plain.voice import Voice
from fission.ui.present.siege import reports, siege_of
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

_WAIT = "advance 3000"


class SiegeVoice(Voice):
    def help(self) -> list[str]:
        return reports.commands_help(siege_of(self.session))

    def chapters(self) -> list[Chapter]:
        return reports.chapters(siege_of(self.session))

    def answer(self, typed: str) -> list[str] | None:
        """An empty line that is left over from a story does not start a journey's siege."""
        waits = siege_of(self.session).awaits_builder
        return [_("Build first. Type wait to let them come.")] if waits and not typed else None

    def commands_for(self, typed: str) -> Iterable[Command]:
        return [_WAIT if typed in ("", "wait") else typed]

    def describe(self) -> list[str]:
        game, briefed = siege_of(self.session), []
        if game.loadout and game.opening and game.opening[0] in self.session.log.latest:
            role = _("{sentence}.").format(sentence=reports.roles(game)["rhythm"])
            briefed = [*reports.briefing(game)[0], role, *self.help(), *(self.answer("") or [])]
        return briefed + reports.situation(game)
