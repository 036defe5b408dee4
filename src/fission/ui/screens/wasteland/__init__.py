"""The wasteland on the terminal: status, map, battle and bag."""
