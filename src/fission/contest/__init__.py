"""Bots in the cave: the clients, the runner, contests, and the Gymnasium environments."""
