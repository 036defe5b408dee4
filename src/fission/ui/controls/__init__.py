"""What each key does, and the preferences that more than one front end offers."""
