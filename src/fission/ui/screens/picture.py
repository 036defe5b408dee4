"""Draws a story's stage with two pixels to a cell."""

from fission.ui.screens.drawing import Line, Span

_RAMP = " .:-=+*#%@"


def picture_lines(pixels: list[list[str]], *, in_colour: bool) -> list[Line]:
    """Without colour, brightness is told by the character."""
    rows = [
        list(zip(upper, lower, strict=True)) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]
    if in_colour:
        return [[Span("▀", f"{upper} on {lower}") for upper, lower in row] for row in rows]
    return [
        [Span("".join(_RAMP[sum(bytes.fromhex(a[1:] + b[1:])) * len(_RAMP) // 1536] for a, b in row))]
        for row in rows
    ]
