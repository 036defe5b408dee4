"""An adventure, which is lines already."""

from fission.adventure.game import Adventure
from fission.ui.common.adventure_words import answer_to_offer, offer_again
from fission.ui.common.narration import narrate
from fission.ui.plain.voice import Voice


class AdventureVoice(Voice):
    verbatim = True

    def help(self) -> list[str]:
        return []

    def look(self) -> list[str]:
        return [narrate(happened) for happened in self.play.running(Adventure).recap()]

    def offer_again(self) -> str:
        return offer_again(self.play.running(Adventure))

    def wants_again(self, line: str) -> bool | None:
        return answer_to_offer(self.play.running(Adventure), line)
