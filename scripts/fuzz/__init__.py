"""The fuzzer. `__main__` says how to run it."""
