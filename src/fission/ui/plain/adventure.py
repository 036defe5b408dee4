"""An adventure, which is lines already."""

from fission.adventure.game import Adventure
from fission.ui.plain.voice import Voice
from fission.ui.text.adventure_words import answer_to_offer, offer_again
from fission.ui.text.narration import narrate


class AdventureVoice(Voice):
    verbatim = True

    def help(self) -> list[str]:
        return []

    def look(self) -> list[str]:
        return [narrate(happened) for happened in self.session.running(Adventure).recap()]

    def offer_again(self) -> str:
        return offer_again(self.session.running(Adventure))

    def wants_again(self, line: str) -> bool | None:
        return answer_to_offer(self.session.running(Adventure), line)
