"""What is wrong with a file, where, and what to do about it."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from msgspec import Struct


class Message(Struct, frozen=True):
    """An English template, which is also its id in the catalogs, and the values that fill it."""

    template: str
    args: dict[str, Any]

    def render(self, translate: Callable[[str], str] = str) -> str:
        args = {k: v.render(translate) if isinstance(v, Message) else v for k, v in self.args.items()}
        return translate(self.template).format(**args)


def message(template: str, /, **args: object) -> Message:
    return Message(template, args)


def suggest(trouble: Message, word: str, known: Iterable[str], fix: Message | None = None) -> Message:
    """Add the nearest known spelling to a message, if one is near, and otherwise any other fix."""
    from difflib import get_close_matches  # which a start need not wait for

    known, letters = list(known), sorted(word[:100])
    swapped = (each for each in known if len(each) == len(word) and sorted(each) == letters)  # as in `kye`
    for near in get_close_matches(word[:100], known, n=1, cutoff=0.7) or swapped:
        return message("{trouble}; did you mean {near}?", trouble=trouble, near=near)
    return message("{trouble}; {fix}", trouble=trouble, fix=fix) if fix else trouble


class Problem(Struct, frozen=True):
    file: str
    line: int | None  # None when the trouble is with the file as a whole
    message: Message

    def render(self, translate: Callable[[str], str] = str) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.message.render(translate)}"


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """File by file, as they were met, and line by line within each. Repeats are dropped."""
    files: dict[str, dict[str, Problem]] = {}
    for problem in problems:
        files.setdefault(problem.file, {})[problem.render()] = problem
    return [each for found in files.values() for each in sorted(found.values(), key=lambda p: p.line or 0)]


class BadInput(Exception):
    """A file cannot be used. Carries every problem that was found in it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(problem.render() for problem in problems))
        self.problems = problems

    def __reduce__(self) -> tuple[type["BadInput"], tuple[Problem, ...]]:
        """Pickle the problems, so that they come back whole from another process."""
        return BadInput, self.problems


def bad_input(file: object, line: int | None, trouble: Message) -> BadInput:
    return BadInput(Problem(str(file), line, trouble))


class Invalid(ValueError):
    """A value is wrong. Whoever knows its file and line turns this into a `Problem`."""

    line = 0  # if it is known better than by whoever catches this

    def __init__(self, trouble: Message, *keys: str) -> None:
        super().__init__(trouble.render())
        self.message = trouble
        self.keys = keys  # the way from the table that was being checked to the value


#: Shows a long task, given the steps done and their total. It gives what to call after each step.
Progress = Callable[[int, int], AbstractContextManager[Callable[[], None]]]


def unshown(done: int, total: int) -> AbstractContextManager[Callable[[], None]]:
    return nullcontext(lambda: None)


class Report:
    """Gathers the problems of a file or a pack, so that a reader need not stop at the first."""

    MOST_ERRORS = 100

    def __init__(self, file: str, progress: Progress = unshown) -> None:
        self.file = file
        self.progress = progress
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def about(self, file: str) -> "Report":
        """A report on a further file, whose problems go into this one."""
        part = Report(file, self.progress)
        part.errors, part.warnings = self.errors, self.warnings
        return part

    def error(self, line: int | None, trouble: Message) -> None:
        self.errors.append(Problem(self.file, line, trouble))
        if len(self.errors) >= self.MOST_ERRORS:
            limit = message("stopped at the limit of {limit} errors", limit=self.MOST_ERRORS)
            raise BadInput(*self.errors, Problem(self.file, line, limit))

    def warn(self, line: int | None, trouble: Message) -> None:
        self.warnings.append(Problem(self.file, line, trouble))

    def raise_errors(self) -> None:
        if self.errors:
            raise BadInput(*in_order(self.errors))
