"""The Fission, a post-nuclear survival RPG for the terminal.

Programs drive the game through the command line and its JSON line protocol. The public Python names are
`__version__`, `fission.contest.client` and `fission.contest.gym`. Everything else is internal.
"""

__all__ = ["__version__"]
__version__ = "0.2.0"
