"""Shows the pages of cells on a terminal, with Textual."""

import os

# Under the Kitty keyboard protocol, Textual reads an input method's longer words as escape codes.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
