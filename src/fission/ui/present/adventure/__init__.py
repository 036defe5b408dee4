"""An adventure on show, for every front end."""
