"""What `fission serve` runs for each visitor: the title screen, in a home of their own, and nothing else.

No page of the terminal game asks for a path or runs a bot, and here none opens a window or plays a sound.
"""

import os
import sys


def main(home: str, language: str) -> None:
    os.environ.update(FISSION_HOME=home, LANGUAGE=language, TERM="xterm-256color")
    os.environ.pop("NO_COLOR", None)

    from fission.cli.options import speak
    from fission.files.writing import clear_kept_drafts
    from fission.scores.client import Scores
    from fission.ui.screens.pages.title import TitlePage
    from fission.ui.screens.shell import Shell
    from fission.ui.terminal.app import run

    clear_kept_drafts()
    shell = Shell(speak(None))
    Scores(shell.settings.values).send_later()
    shell.has_devices = False
    shell.push(TitlePage(shell))
    run(shell)


if __name__ == "__main__":
    main(*sys.argv[1:])
