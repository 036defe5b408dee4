"""A story by itself, as the rows above see it."""

from pathlib import Path

from fission.campaign.host import FACTS
from fission.core import codec
from fission.core.problems import Report
from fission.files import catalogs
from fission.files.folders import CONTENT
from fission.files.text import is_file, read_text
from fission.modes.descriptor import Descriptor, Format, Summary, Template, Texts
from fission.modes.setup import Setup
from fission.modes.story.scripts import JOURNEY, ScriptSource, script_in, script_path
from fission.modes.story.setup import StorySetup
from fission.modes.version_1 import OUTCOME, keeping
from fission.modes.wasteland.places import carried_out
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import JourneySetup, journey_setup
from fission.story import branches, survey
from fission.story.statements import Travel

_TEMPLATE = CONTENT / "templates" / "story"


def _check(name: str, report: Report) -> Summary:
    rules = load_rules()
    setup = JourneySetup(0, ScriptSource.read(name), rules)
    script = setup.draft(report).script
    survey.check_circles(script, report)
    provided = {*FACTS, "won", *rules.items, *carried_out(setup.packs)}
    survey.check_variables(script, provided, report)
    branches.check_reach(script, provided, report)
    for path in catalogs.beside(script_path(name)).values():
        catalogs.review(survey.texts_of(script), read_text(path), str(path), report)
    return dict(codec.dump(survey.summarise(script)))


def _owner_of(path: Path) -> Path | None:
    """The script in a folder, or beside a catalog."""
    if (
        path.suffix == ".po"
        and is_file(path)
        and is_file(script := path.with_name(f"{Path(path.stem).stem}.txt"))
    ):
        return script
    return Path(inside) if (inside := script_in(str(path))) != str(path) else None


def _texts(name: str, language: str) -> Texts:
    texts = (text for text, _line in survey.texts_of(ScriptSource.read(name).compile()))
    return Texts(texts, script_path(name).with_suffix(f".{language}.po"))


def _open(name: str, seed: int | None) -> Setup:
    """A script that travels is a journey."""
    source = ScriptSource.read(name)
    travels = any(isinstance(each, Travel) for each in source.compile().statements)
    return journey_setup(seed, story=name) if travels else StorySetup(seed or 0, source)


#: What a file is taken for when it looks like nothing else.
SCRIPT = Format(
    kind="story",
    check=_check,
    claims=lambda name: name == JOURNEY,
    owner_of=_owner_of,
    texts=_texts,
    open=_open,
)

DESCRIPTOR = Descriptor(
    setup=StorySetup,
    example=lambda seed: StorySetup(seed, ScriptSource.read(str(_TEMPLATE / "story.txt"))),
    formats=[SCRIPT],
    template=Template("story", _TEMPLATE, "fission story {}/story.txt --window"),
    as_version_1=keeping(
        "label line variables scenes choices heading images loops aim interludes caller",
        said=keeping("speaker text middle"),
        outcome=OUTCOME,
    ),
)
