"""The README's moving picture: one stretch of a real journey, from its fork to the scene at its end."""

from itertools import count

import pygame
from PIL import Image

from fission.balance.habits import Style
from fission.balance.player import Player
from fission.core.modes import Mode
from fission.core.streams import Stream
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.wasteland.events import is_uneventful
from fission.wasteland.tactics.orders import allowed
from scripts.cells import of_terminal
from tests.support.screens import Screen

#: The stretch that is filmed begins after so many scenes.
SCENES = 3
#: Of the fight on it.
COMMANDS = range(5, 10)


def stretch(seed):
    """The careful player's commands before the stretch, and on it. None unless it has one short fight."""
    journey = journey_setup(seed).start()
    player, state = Player(journey.wasteland.rules, Style(), Stream(seed)), journey.wasteland.state
    before, on, fights = [], [], []
    while not journey.outcome and state.scenes <= SCENES:
        command = player.move(journey).replace("travel", "toward")  # a step at a time, as the screen walks
        begun = on or (
            state.scenes == SCENES and journey.mode is Mode.WASTELAND and command.startswith("aim")
        )
        (on if begun else before).append(command)
        fights += [state.fight.field.round] if begun and state.fight else []
        by_day = not journey.wasteland.actions.is_night()
        if begun and not (by_day and journey.mode is Mode.WASTELAND):
            return None
        journey.apply(command)
    is_lively = sum(each.startswith(("attack", "shove")) for each in on) > 2 and fights == sorted(fights)
    return (before, on) if len(fights) in COMMANDS and is_lively else None


class Camera:
    def __init__(self, screen):
        self.screen = screen
        self.frames = []
        self.durations = []

    def hold(self, milliseconds):
        surface = of_terminal(self.screen)
        self.frames.append(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")))
        self.durations.append(milliseconds)

    def press(self, key, milliseconds):
        """Film all that the key sets moving, and then rest on the result."""
        self.screen.press(key)
        while interval := self.screen.shell.top.interval:
            self.hold(max(120, 1000 * interval))
            self.screen.wait(1)
        self.hold(milliseconds)

    def fight(self, command):
        orders = [each.command for each in allowed(self.screen.session.game.wasteland.battles.field())]
        self.screen.press(*["tab"] * (orders.index(command) + 1))
        self.hold(900)
        self.press("enter", 300)

    def do(self, command):
        accepted, events = self.screen.session.do(command)
        assert accepted, command
        self.screen.shell.top.follow_game()
        self.hold(180 if is_uneventful(events) else 900)
        self.screen.wait()

    def save(self, path):
        """With one palette for all, a frame need hold only what has changed."""
        width, height = self.frames[0].size
        strip = Image.new("RGB", (width, height * len(self.frames)))
        for number, frame in enumerate(self.frames):
            strip.paste(frame, (0, number * height))
        inks = strip.quantize(127, Image.Quantize.FASTOCTREE)
        first, *rest = (each.quantize(palette=inks, dither=Image.Dither.NONE) for each in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0)


def film(path):
    seed, (before, on) = next((seed, found) for seed in count(1) if (found := stretch(seed)))
    screen = Screen(animations=True).play(Session.new(journey_setup(seed)))
    session, camera = screen.session, Camera(screen)
    for command in before:
        session.do(command)
    screen.shell.top.follow_game()
    camera.hold(2500)
    for command in on:
        if screen.state.fight and not command.startswith("use"):
            camera.fight(command)
        else:
            camera.do(command)
    for _ in range(2):
        camera.press("enter", 2800)
    camera.save(path)
