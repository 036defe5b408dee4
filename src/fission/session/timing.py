"""How often a session looks at the clock and the disk."""

AUTOSAVE_SECONDS = 60
#: Front ends call `Session.idle` so often.
IDLE_SECONDS = 2
WATCH_SECONDS = 0.3
