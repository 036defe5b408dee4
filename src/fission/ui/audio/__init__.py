"""Synthesis and playback."""
