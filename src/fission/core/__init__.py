"""What every mode stands on: the game contract, the grid, random streams and diagnostics."""
