"""The tools of those who write content: check, new and translate."""
