"""Shows the pages of cells on a terminal, with Textual."""
