"""Records the scores of the built-in sieges into `content/music/songs`, for the browser."""

from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.files.folders import SONGS
from fission.files.packs import Pack
from fission.modes.siege.stages import KIND, STAGES, music_of
from fission.ui.audio import recordings
from fission.ui.audio.songs import mp3_of


def scores():
    """Each score with its tempo, by the path of its recording."""
    packs = [Pack.built_in(KIND, name, each) for name in STAGES for each in (FIRST_EDITION, NEWEST_EDITION)]
    return {recordings.song(*music): music for music in (music_of(pack, "") for pack in packs)}


if __name__ == "__main__":
    SONGS.mkdir(exist_ok=True)
    for old in SONGS.iterdir():
        old.unlink()
    for path, music in scores().items():
        path.write_bytes(mp3_of(*music))
