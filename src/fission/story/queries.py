"""What a script can ask of Ren'Py about the computer and the game in play."""

from fission.core.values import Value
from fission.story.python.registry import function
from fission.story.sounds import sound_of
from fission.story.store import Store


@function("renpy.is_skipping", "renpy.in_rollback", "renpy.in_fixed_rollback", "renpy.predicting")
def _never(store: Store) -> bool:
    """The story is the same, however fast it is read."""
    return False


@function("renpy.music.get_playing")
def _playing(store: Store, channel: str = "music") -> Value:
    """A sound that does not loop is over at once."""
    play = store.state.channels.get(channel)
    if not (play and play.sounds):
        return None
    file = None if "." in (name := play.sounds[0]) else sound_of(store.script, name)
    return (file and file.path) or name


@function("renpy.music.is_playing")
def _is_playing(store: Store, channel: str = "music") -> bool:
    return _playing(store, channel) is not None


@function("renpy.sound.is_playing")
def _sound_is_playing(store: Store, channel: str = "sound") -> bool:
    return _is_playing(store, channel)
