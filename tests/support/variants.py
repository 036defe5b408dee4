"""The ways in which editors save one and the same text."""

ORDINARY = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines and spaces": lambda text: text.replace("\n", " \t\n\n").encode(),
}
