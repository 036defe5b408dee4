"""An adventure in plain lines, which is how it is played anyway."""

from fission.ui.plain.voice import Voice
from fission.ui.present.adventure.presenter import running_adventure
from fission.ui.text.adventure_words import offer_again
from fission.ui.text.narration import narrate


class AdventureVoice(Voice):
    verbatim = True

    def help(self) -> list[str]:
        return []

    def look(self) -> list[str]:
        return [narrate(happened) for happened in running_adventure(self.session).recap()]

    def offer_again(self) -> str:
        return offer_again(running_adventure(self.session).presentation())

    def wants_again(self, line: str) -> bool | None:
        return running_adventure(self.session).read_answer(line)
