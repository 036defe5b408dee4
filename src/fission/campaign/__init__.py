"""The journey: a stack of modes, and what passes between them."""
