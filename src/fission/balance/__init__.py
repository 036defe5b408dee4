"""Simulated players. They see what `--json` shows and answer with a command, as any program could."""
