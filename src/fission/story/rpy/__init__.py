"""Reads `.rpy` scripts, a subset of Ren'Py's language, into the shared statements."""
