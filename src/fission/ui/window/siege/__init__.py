"""The siege in its window: the story map, the game, and the screens round them."""
