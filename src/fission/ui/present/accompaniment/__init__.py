"""The game's own music and sounds. A story's are in `scene/soundtrack.py`."""
