"""The two servers: the scoreboards, and the terminal game in a browser. Both need the `server` extra."""
