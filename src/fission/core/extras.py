"""The optional parts of an installation."""


def install_line(extra: str) -> str:
    return f'pip install "the-fission[{extra}]" (or in a clone: .venv/bin/pip install ".[{extra}]")'
