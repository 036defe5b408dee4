"""One folder for each mode, whose `descriptor.py` holds all that the rows above need to know of it."""
