"""Carries out what changes only the pictures and sound of a story."""

from msgspec import Struct
from msgspec.structs import replace

from fission.core.events import Event
from fission.core.expressions import Expression
from fission.core.problems import Invalid, Message
from fission.core.text import printable
from fission.story.depiction import Depiction, words_in
from fission.story.displayables import Computed, Named, Shaped, image_key
from fission.story.events import SoundCue, StageText
from fission.story.motion import Moment
from fission.story.script import Script
from fission.story.stage import ClearPage, Depict, Hide, Pose, Run, Sprite, Transition, placed
from fission.story.state import StoryState
from fission.story.statements import Play, Say, Show, Sound, Speech, Staging, Sustain
from fission.story.store import Store
from fission.story.text import Text
from fission.story.wardrobe import SIDE

_MOST_CUES = 200
MOST_SPRITES = 200


class Beat(Struct, frozen=True):
    """A change of the stage between two lines, which a screen may take time to show."""

    transition: Transition
    before: list[Sprite]
    after: list[Sprite]
    settled: list[Shaped] | None = None  # what `after` looked like then, if a variable could change that


class Stagehand:
    def __init__(self, script: Script) -> None:
        #: In order, the transitions and sounds that led up to the page on show. They are not saved.
        self.cues: list[Beat | Play] = []
        #: Why pictures have been left out on the way to it.
        self.troubles: list[Message] = []
        self._script = script
        self._seen: list[Sprite] = []

    def begin(self, state: StoryState) -> None:
        """The reader has turned the page."""
        self.cues, self.troubles, self._seen = [], [], state.sprites
        if state.sprites_after is not None:
            state.sprites, state.sprites_after = state.sprites_after, None

    def carry_out(self, statement: Staging, state: StoryState, store: Store) -> list[Event]:
        match statement:
            case Pose():
                return self._show(statement, state, store)
            case Hide(tag, layer):
                gone = {tag} if tag else {each.tag for each in state.sprites if each.layer == layer}
                state.sprites = [each for each in state.sprites if each.tag not in gone]
                if state.faces:
                    state.faces = {key: face for key, face in state.faces.items() if tag and key != tag}
            case ClearPage():
                state.page = []
            case Transition():
                self._note(Beat(statement, self._seen, state.sprites, self._settled(state.sprites, store)))
                self._seen = state.sprites
            case Play():
                self._play(statement, state)
            case Show(image, at):
                state.images = [shown for shown in state.images if shown[0] != image]
                if at and image in self._script.images:
                    state.images.append((image, at))
            case Sound(action, name):
                state.loops = [sound for sound in state.loops if sound != name]
                if action == "loop":
                    state.loops.append(name)
                return [SoundCue(action=action, name=name)]
        return []

    def _note(self, cue: Beat | Play) -> None:
        self.cues.append(cue)
        del self.cues[:-_MOST_CUES]

    def _play(self, play: Play, state: StoryState) -> None:
        self._note(play)
        if isinstance(play, Sustain):
            return
        state.channels = {name: each for name, each in state.channels.items() if name != play.channel}
        if play.sounds and play.loop:
            state.channels[play.channel] = replace(play, queued=False)

    def _depiction(self, store: Store) -> Depiction:
        """Whatever a picture's expressions do, they change nothing and stop nothing."""
        return Depiction(self._script, store.peeking())

    def _settled(self, sprites: list[Sprite], store: Store) -> list[Shaped] | None:
        if not any(map(self.is_made, sprites)):
            return None
        return list(map(self._depiction(store).of_sprite, sprites))

    def is_made(self, sprite: Sprite) -> bool:
        """Whether it is more than a plain file."""
        return sprite.image not in self._script.images or sprite.image in self._script.looks

    def _show(self, pose: Pose, state: StoryState, store: Store) -> list[Event]:
        words = None
        if pose.computed or isinstance(pose, Depict):
            try:
                pose, words = self._worked_out(pose, self._depiction(store))
            except Invalid as error:
                self.troubles = [*self.troubles[-9:], error.message]
                return []
        if isinstance(pose, Depict) and pose.hides:
            return self.carry_out(Hide(pose.tag), state, store) if pose.tag else []
        if not pose.image:
            return []
        sprite = self._pose(pose, state, words)
        if not self.is_made(sprite):
            return []
        return list(map(StageText, words_in([self._depiction(store).of_sprite(sprite)])))

    def _worked_out(self, pose: Pose, depiction: Depiction) -> tuple[Pose, Text | None]:
        def key(name: str | Expression) -> tuple[str, ...]:
            look = Named(name, fills=True) if isinstance(name, str) else Computed(name)
            return tuple(image_key(printable(depiction.name(look)[:300])).split())

        pose = replace(pose, placement=pose.placement | depiction.placement(pose.computed))
        if not isinstance(pose, Depict):
            return pose, None
        image = key(pose.name) if pose.name else pose.image
        own = "_".join(image) if "." in "".join(image) else "".join(image[:1])
        tag = "".join(key(pose.known_as)[:1]) if pose.known_as else pose.tag
        words = None if pose.words is None else depiction.words(pose.words)
        return replace(pose, image=image, tag=tag or own), words

    def _pose(self, pose: Pose, state: StoryState, words: Text | None = None) -> Sprite:
        """A tag's new pose stands where its last stood, and goes on with any animation of that."""
        old = next((each for each in state.sprites if each.tag == pose.tag), None)
        new = old or Sprite(pose.tag, "", backdrop=pose.backdrop)
        image = self._script.wardrobe.image_for(pose.image, new.image) or " ".join(pose.image)
        placement, run = pose.placement, None if pose.placement else new.run
        if pose.motion:
            placement = Moment(self._script.motions[pose.motion], replacing=bool(old)).placement | placement
            run = Run(pose.motion, old.placement if old else None)
        layer = new.layer if pose.layer is None else pose.layer
        zorder = new.zorder if pose.zorder is None else pose.zorder
        new = Sprite(pose.tag, image, new.placement | placement, new.backdrop, layer, zorder, words, run)
        if old or len(state.sprites) < MOST_SPRITES:
            state.sprites = placed(state.sprites, new, pose.behind)
        return new

    def speak(self, line: Say, store: Store, state: StoryState) -> None:
        """Attributes before a line change the pose of its speaker, on the stage and beside the text."""
        has_sides = SIDE in self._script.wardrobe.names
        if not (isinstance(line, Speech) and (line.pose or line.passing or has_sides)) or line.extends:
            return
        tag = store.cast.speaker_of(line).image
        side = self._change_pose(tag, line.pose, state)
        if side and not any(each.tag == tag for each in state.sprites):
            state.faces = state.faces | {tag: side}
        if line.passing:
            state.sprites_after = state.sprites
            side = self._change_pose(tag, line.passing, state)
        state.side = side

    def _change_pose(self, tag: str, attributes: tuple[str, ...], state: StoryState) -> str:
        """Returns the side image that goes with the new pose, if any does."""
        wardrobe, worn = self._script.wardrobe, state.faces.get(tag, "")
        if sprite := next((each for each in state.sprites if each.tag == tag), None):
            worn = sprite.image
            only_beside = wardrobe.could_show((SIDE, tag, *attributes))
            if attributes and (wardrobe.image_for((tag, *attributes), worn) or not only_beside):
                worn = self._pose(Pose((tag, *attributes), tag), state).image
        exact = tag and wardrobe.closest((SIDE, tag, *attributes), worn)
        return exact or (tag and wardrobe.closest((SIDE, tag), " ".join([worn, *attributes]))) or ""
