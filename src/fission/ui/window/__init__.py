"""The window, in pygame-ce. The modules here are shared, and each mode has a folder of its own."""
