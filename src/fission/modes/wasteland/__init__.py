"""The wasteland, which is always played as a journey: its rules files, setups and checks."""
