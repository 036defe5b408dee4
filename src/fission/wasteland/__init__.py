"""The open world: survival, battles and mazes."""
