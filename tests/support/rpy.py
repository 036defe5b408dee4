"""Stories in `.rpy`, from a text."""

from textwrap import dedent

from fission.core.problems import Report
from fission.story.game import Story
from fission.story.rpy.reader import read_rpy


def drafted(text, media=(), **others):
    """The script, and its report."""
    files = {"a.rpy": dedent(text).lstrip("\n")} | {
        f"{name}.rpy": dedent(each) for name, each in others.items()
    }
    report = Report("a.rpy")
    return read_rpy(files, media, report, {}), report


def compiled(text, media=(), **others):
    script, report = drafted(text, media, **others)
    report.raise_errors()
    return script


def started(text, media=(), seed=0, **others):
    return Story.start(compiled(text, media, **others), seed=seed)


def read_through(story, *replies):
    """Every text that is shown. Each choice or question takes the next reply."""
    texts, left = [], list(replies)
    while not story.outcome:
        if story.commands() == ["next"]:
            texts.append(story.view().text)
            story.apply("next")
        else:
            story.apply(left.pop(0))
    assert not left
    return texts
