"""The Fission, a post-nuclear survival RPG for the terminal.

Programs drive the game through the command line and its JSON line protocol. `__version__` is the
only public Python name; the sub-packages are internal.
"""

__all__ = ["__version__"]
__version__ = "0.1.0"
