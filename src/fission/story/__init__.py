"""Scenes and choices: two file formats, one list of statements, one runner."""
