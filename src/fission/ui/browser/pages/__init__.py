"""The pages around a game: titles, menus and things to read."""
