"""Finds a siege's song for the page."""

from pathlib import Path

from fission.files.folders import cache_folder
from fission.files.text import read_bytes
from fission.session.session import Session
from fission.ui.audio import recordings
from fission.ui.browser.siege.view import Song
from fission.ui.browser.tab import Tab


def song_of(tab: Tab, session: Session) -> Song | None:
    """A recording that the site has, or else the sound in the player's own file. Raises `BadInput`."""
    music = session.setup.music(session.game)
    if music and not isinstance(music, Path):
        url = tab.url_of(recordings.song(*music))
        return Song(url, mark=recordings.MARK) if url else None
    if music and (url := tab.url_of(music)):
        return Song(url)
    if not (music and tab.transfers):
        return None
    data = read_bytes(music)
    if music.is_relative_to(cache_folder()):  # which in a page is memory
        music.unlink()
    return Song(str(music), data) if data else None
