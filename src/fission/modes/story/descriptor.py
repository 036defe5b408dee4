"""A story by itself, as the rows above see it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from fission.campaign.deck_check import check_deck
from fission.campaign.host import FACTS
from fission.core import codec
from fission.core.problems import Report
from fission.files import catalogs
from fission.files.folders import CONTENT
from fission.files.text import is_file, read_text
from fission.modes.descriptor import Descriptor, Format, Starter, Summary, Template, Texts
from fission.modes.setup import Setup
from fission.modes.story import review
from fission.modes.story.projects import PROJECT, holds_story, is_rpy, script_in
from fission.modes.story.scripts import ScriptSource, means_built_in
from fission.modes.story.setup import StorySetup, story_setup
from fission.modes.wasteland.places import carried_out
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import journey_setup
from fission.story import branches, survey
from fission.story.game import unplayed
from fission.story.road import Deal, Reach
from fission.story.script import Script
from fission.story.statements import Travel

_TEMPLATE = CONTENT / "templates" / "story"


def _check(name: str, report: Report, rules: str | None = None) -> Summary:
    setup = journey_setup(0, rules, name)
    script = setup.draft(report).script
    placed = script.placing(report)
    report.errors += script.unfinished
    survey.check_circles(script, placed)
    provided = {*FACTS, "won", *setup.rules.items, *carried_out(setup.packs)}
    provided.update(setup.rules.parts().facts)
    survey.check_variables(script, provided, placed)
    branches.check_reach(script, provided, placed)
    survey.check_foreign_forms(script, placed)
    review.check_media(setup.script, script, placed)
    review.check_letters(setup.script, survey.texts_of(script), placed)
    if not report.errors:
        unplayed(script)  # which works out each `define` and `default`
        check_deck(script, provided, placed)
    for path in setup.script.catalog_files().values():
        catalogs.review(_translatable(setup.script, script), read_text(path), str(path), placed)
    return dict(codec.dump(survey.summarise(script)))


def _translatable(source: ScriptSource, script: Script) -> Iterator[tuple[str, int | None]]:
    """The script's texts, and those that a project's own rules add to the game's."""
    yield from survey.texts_of(script)
    if own := source.own_rules():
        usual = set(load_rules().texts())
        yield from ((text, None) for text in load_rules(own).texts() if text and text not in usual)


def _claims(name: str) -> bool:
    path = Path(name)
    return means_built_in(name) or path.name.casefold() == PROJECT or is_rpy(path) or holds_story(path)


def _owner_of(path: Path) -> Path | None:
    """The script in a folder, or beside a catalog."""
    if path.suffix == ".po" and is_file(path):
        scripts = (path.with_name(Path(path.stem).stem + suffix) for suffix in (".txt", ".rpy", ".zip"))
        return next(filter(is_file, scripts), None) or script_in(path.parent)
    return path / "story.txt" if not means_built_in(str(path)) and is_file(path / "story.txt") else None


def _texts(name: str, language: str) -> Texts:
    source = ScriptSource.read(name)
    texts = (text for text, _line in _translatable(source, source.compile()))
    return Texts(texts, source.catalog_stem().with_suffix(f".{language}.po"))


def _open(name: str, seed: int | None) -> Setup:
    """A script that travels is a journey."""
    source = ScriptSource.read(name)
    travels = any(isinstance(each, Travel | Deal | Reach) for each in source.compile().statements)
    return journey_setup(seed, story=name) if travels else story_setup(source, seed)


#: What a file is taken for when it looks like nothing else.
SCRIPT = Format(kind="story", check=_check, claims=_claims, owner_of=_owner_of, texts=_texts, open=_open)


def under_rules(rules: str) -> Format:
    """A script that is checked against these rules, in place of its own."""
    return replace(SCRIPT, check=partial(_check, rules=rules))


DESCRIPTOR = Descriptor(
    setup=StorySetup,
    example=lambda seed: StorySetup(seed, ScriptSource.read(str(_TEMPLATE / "story.txt"))),
    formats=[SCRIPT],
    template=Template(
        "story",
        _TEMPLATE,
        "fission story {}/story.txt --window",
        {"rpy": Starter(CONTENT / "templates" / "story-rpy", "fission story {} --window")},
    ),
)
