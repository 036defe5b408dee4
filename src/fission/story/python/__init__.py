"""The Python of `.rpy` scripts. It is compiled for a small machine of our own, and Python never runs it."""
