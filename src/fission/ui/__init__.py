"""Front ends. They own the clock, the keyboard and the words."""
