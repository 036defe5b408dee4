"""The letters of a picture in pixels, such as a logo or an enemy's portrait."""

CLEAR = "."
COLOURS = {
    "w": "#ffffff",
    "y": "#f2c14e",
    "o": "#f28f3b",
    "r": "#d9482f",
    "m": "#8a2f25",
    "l": "#c3e88d",
    "g": "#6fae4b",
    "d": "#4d4b42",
    "s": "#7a6a4a",
    "b": "#8cc8ff",
    "a": "#ffb078",
}
