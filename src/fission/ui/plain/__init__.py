"""The line modes: `--plain` for screen readers and pipes, and `--json` for programs."""
