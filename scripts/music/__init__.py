"""The scores and instruments of the journey's music, and what records them."""
