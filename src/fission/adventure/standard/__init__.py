"""The standard world of a game in one file: its verbs, what they do, and the rules that change that."""
