"""One screen of the window, and the keys that it is given."""

from typing import TYPE_CHECKING, NamedTuple

from fission.ui.window.canvas import Canvas

if TYPE_CHECKING:
    from fission.ui.window.window import Window


class Key(NamedTuple):
    name: str  # what is printed on it, or on its place in a US layout if that is not Latin
    place: str  # what a US layout has there
    at: float  # when it was seen, in seconds


class Screen:
    #: Whether the screen below shows through.
    overlay = False
    takes_text = False
    #: What an input method has been given so far, and has not yet turned into text. It then has the keys.
    composing = ""

    def __init__(self, window: "Window") -> None:
        self.window = window

    @property
    def interval(self) -> float | None:
        """Seconds between frames. A screen that stands still has none, and is drawn only after input."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def tick(self) -> bool:
        """Returns whether there is anything new to draw."""
        return True

    def press(self, key: Key) -> None:
        pass

    def release(self, key: Key) -> None:
        pass

    def idle(self) -> None:
        """Called on every screen of the stack, every few seconds."""

    def write(self, text: str) -> None:
        pass

    def click(self, at: tuple[int, int], button: int) -> None:
        """A click that no hotspot took."""

    def scroll(self, rows: int) -> None:
        pass

    def blur(self) -> None:
        """The window has lost the keyboard."""

    def reveal(self) -> None:
        """The screen above this one has closed."""

    def close(self) -> None:
        """The screen is leaving the stack."""
