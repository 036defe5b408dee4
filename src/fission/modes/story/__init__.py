"""Stories by themselves: their scripts, setups and checks."""
