"""Reads the statements of a `.rpy` script that are carried out in turn, block by block."""

import ast
import re
from collections.abc import Callable
from functools import cached_property, partial

from fission.core.expressions import ALWAYS, Expression, parse_tree
from fission.core.problems import Invalid, Message, message, suggest
from fission.story.cues import JOURNEY, Clause, read_cue
from fission.story.parameters import signature_of
from fission.story.road_cues import ROAD
from fission.story.rpy import looks, showing, sounds, sources, staging
from fission.story.rpy.code import add_python, call_to, may_be_ended, read_python
from fission.story.rpy.declarations import INIT_PYTHON, keyword_of
from fission.story.rpy.draft import Draft, expected
from fission.story.rpy.lines import STRING, Line, is_string, unquoted
from fission.story.rpy.screen_book import add_screen_statement
from fission.story.rpy.speech import is_speech, read_directive, read_speech
from fission.story.stage import ClearPage
from fission.story.statements import Jump, Label, Menu, Option, Return, Skip, Speech

_NAME = r"\.?[^\W\d]\w*+(?:\.\w++)?"
_LABEL = re.compile(rf"({_NAME})\s*+(?:\((.*)\))?\s*+(?:hide)?\s*+:?", re.DOTALL)
_TARGET = re.compile(rf"({_NAME})\s*(\(.*\))?", re.DOTALL)
_OPTION = re.compile(rf"(r?(?:{STRING}))\s*(?:\(.*?\)\s*)??(?:if\b(.+))?:", re.DOTALL)
_MENTION = re.compile(r"""(?:^(?:jump|call)\s++|["']|=(?:jump|call):)([\w.]++)(?=["'(}]|\s*+$|\s++from\b)""")
_CUE_WORD = re.compile(rf"{STRING}|[^\s\"]+")
_BRANCH = re.compile(r"(?:if|elif|while)\b(.+):|else\s*:", re.DOTALL)
#: These were read beforehand, or are nothing to us.
_DECLARED = (
    "define",
    "default",
    "image",
    "layeredimage",
    "transform",
    "translate",
    "testcase",
    "testsuite",
    "screen",
    "pass",
)
_CUES = JOURNEY | ROAD
_BARE_CALL = parse_tree("_()")


class BlockReader:
    def __init__(self, draft: Draft, parts: list[list[Line]]) -> None:
        self._draft = draft
        self._parts = parts
        self._scene = ""  # the latest global label of this block or one around it, which local ones belong to
        self._calls: list[Skip] = []  # from the calls in a `python` block, to its end
        #: By keyword, what reads the rest of a line, and its block.
        self._readers: dict[str, Callable[[str, list[Line]], None]] = {
            "label": self._label,
            "menu": self._menu,
            "python": self._python,
            "init": self._init,
            **{keyword: partial(self._show, keyword) for keyword in ("scene", "show", "hide")},
        }
        #: The same for statements that have no block.
        self._simple: dict[str, Callable[[str], None]] = {
            "$": partial(read_python, draft),
            "jump": partial(self._jump, "jump"),
            "call": partial(self._jump, "call"),
            "return": lambda code: draft.add(Return(draft.expression(code) if code else None)),
            "with": lambda code: draft.add(looks.read_transition(draft, code)),
            "pause": lambda code: sounds.add_pause(draft, parse_tree(code) if code.strip("() ") else None),
            "nvl": lambda code: draft.add(ClearPage()) if code == "clear" else None,
            "rpy": partial(read_directive, draft),
            "window": lambda code: None,  # the box comes and goes with the text
            **{each: partial(sounds.read_sound, draft, each) for each in ("play", "queue", "stop", "voice")},
        }

    def read(self, lines: list[Line], *, python: bool = False) -> None:
        draft, scene = self._draft, self._scene
        exits: list[Skip] = []  # from the branches of an `if`, to the statement after its last
        test: Skip | None = None  # of its latest branch
        for line in sources.folded(lines) if python else lines:
            keyword = keyword_of(line.text)
            if test and keyword in ("elif", "else"):
                exits.append(Skip())
                draft.add(exits[-1])
            if test:
                test.to = draft.here
            if keyword not in ("elif", "else"):
                self._land(exits)
            draft.line, follows_if, test = line.number, bool(test), None
            try:
                if keyword in ("if", "elif", "else", "while") and (line.block or not python):
                    test = self._branch(keyword, line, follows_if=follows_if, python=python)
                elif python:
                    self._python_line(line)
                else:
                    self._statement(keyword, line)
            except Invalid as error:
                draft.report.error(error.line or line.number, error.message)
        self._land([*exits, *filter(None, [test])])
        self._scene = scene

    def _land(self, skips: list[Skip]) -> None:
        while skips:
            skips.pop().to = self._draft.here

    def _branch(self, keyword: str, line: Line, *, follows_if: bool, python: bool) -> Skip | None:
        """Returns the test of a branch that another may follow."""
        draft, start, test = self._draft, self._draft.here, Skip()
        with draft.at(line.number):
            if not (head := _BRANCH.fullmatch(line.text)) or not line.block:
                raise Invalid(message("end this line with a colon, and indent the lines that belong to it"))
            if keyword in ("elif", "else") and not follows_if:
                raise Invalid(
                    message("{word} must follow the block of an if, and line up with it", word=keyword)
                )
            if head[1]:
                draft.add(test := Skip(unless=draft.expression(head[1])))
        self.read(line.block, python=python)
        if keyword == "while":
            draft.line = line.number
            draft.add(Skip(start))
            test.to = draft.here
        return test if keyword in ("if", "elif") else None

    def _statement(self, keyword: str, line: Line) -> None:
        draft, code = self._draft, line.text
        rest = code[len(keyword) :].strip()
        if keyword in _DECLARED or INIT_PYTHON.fullmatch(code):
            return None
        if keyword in self._readers:
            return self._readers[keyword](rest, line.block)
        if keyword in self._simple and not (keyword == "nvl" and is_speech(code)):
            self._simple[keyword](rest)
        elif keyword in _CUES and not (keyword in draft.script.characters and is_speech(code)):
            return self._cue(keyword, rest, line.block)
        elif (speeches := read_speech(draft, code)) is not None:
            for speech in speeches:
                draft.add(speech)
        elif keyword == "style":
            draft.styles.setdefault(keyword_of(rest), line.number)
            return None
        elif keyword == "camera":
            return draft.skip(keyword)
        else:
            draft.report.error(line.number, self._correction(keyword, code))
            return self.read(line.block) if keyword.casefold() == "label" else None
        return self._no_block(line.block)

    def _no_block(self, block: list[Line]) -> None:
        if block:
            trouble = message("this line is indented, and the one above opens no block; line them up")
            self._draft.report.error(block[0].number, trouble)
            self.read(block)

    def _correction(self, keyword: str, code: str) -> Message:
        if keyword in self._draft.keywords:
            return message("{word} is a statement that the script adds, which is not supported", word=keyword)
        if _OPTION.fullmatch(code):
            return message("an option belongs in the block of a `menu:`")
        if re.match(r"[\w.]+\s*([-+*/]?=|\()", code):
            return expected(f"$ {code[:40]}").message
        if '"' in code and (not keyword or keyword in self._draft.script.characters):
            return message('this is not a whole line of dialogue; write \\" for a quote inside the text')
        unknown = message(
            '{word} is not a statement, and dialogue is written NAME "text"', word=(keyword or code)[:40]
        )
        known = [*self._readers, *self._simple, *_CUES, *_DECLARED, "if", "elif", "else", "while"]
        return suggest(unknown, keyword.casefold(), known)

    # Labels and jumps

    def _full_name(self, label: str) -> str:
        return self._scene + label if label.startswith(".") else label

    def _add_label(self, label: Label) -> None:
        script = self._draft.script
        if (first := script.labels.get(label.name)) is not None:
            line = "{}:{}".format(*script.place(script.lines[first])).rpartition("/")[2]
            raise Invalid(message("the label {label} is already on line {line}", label=label.name, line=line))
        self._draft.add(label)

    def _open_scene(self, label: str) -> str:
        """Add the label of a `label` or a `menu`, and give its full name."""
        self._scene = label.partition(".")[0] or self._scene
        self._add_label(Label(name := self._full_name(label)))
        return name

    @cached_property
    def _mentioned(self) -> set[str]:
        """The last part of each name that may be used as a label's."""
        lines = (each for part in self._parts for top in part for each in top.walk())
        return {name.rpartition(".")[2] for line in lines for name in _MENTION.findall(line.text)}

    def _label(self, code: str, block: list[Line]) -> None:
        draft = self._draft
        with draft.at(draft.line):
            if not (head := _LABEL.fullmatch(code)):
                raise expected("label NAME:")
            name = self._open_scene(head[1])
            if head[2]:
                if not (signature := signature_of(head[2], draft.expression)):
                    raise expected("label NAME(A, B=1):")
                draft.script.parameters[name] = signature
        self.read(block)

    def _jump(self, keyword: str, code: str) -> None:
        draft = self._draft
        if keyword == "call" and re.match(r"screen\s+(?!from\b)\w", code):
            return add_screen_statement(draft, keyword, code.removeprefix("screen"))
        given = staging.clauses(code, ("expression", "pass", "from"))
        label: str | Expression
        if "expression" in given and not given[""]:
            label, passed = draft.expression(given["expression"]), given.get("pass")
        elif (target := _TARGET.fullmatch(given[""])) and not (keyword == "jump" and target[2]):
            label, passed = self._full_name(target[1]), target[2]
        else:
            raise expected(f"{keyword} LABEL")
        if keyword == "jump" and isinstance(label, str):
            return draft.add(Jump(label))
        if not isinstance(call := parse_tree(f"_{passed}") if passed else _BARE_CALL, ast.Call):
            raise expected("call LABEL(A, B)")
        draft.add(call_to(draft, label, call, keyword))
        # Ren'Py's launcher writes a `from` after every call. As labels, they would all count as scenes.
        if (back := given.get("from")) and back.rpartition(".")[2] in self._mentioned:
            self._add_label(Label(self._full_name(back)))
        return None

    # Blocks

    def _menu(self, code: str, block: list[Line]) -> None:
        draft, start = self._draft, self._draft.line
        if name := _TARGET.match(code):
            self._open_scene(name[1])
        choices = [line for line in block if line.text.endswith(":")]
        captions, taken = self._menu_head([line for line in block if not line.text.endswith(":")])
        draft.line = start
        if not choices:
            raise Invalid(message("a menu needs at least one option below it"))
        for caption in captions[:-1]:
            draft.add(caption)
        if "(" in code:
            draft.menu_arguments[draft.here] = code[code.index("(") :].removesuffix(":")
        draft.add(menu := Menu([], captions[-1] if captions else None, taken))
        exits = [Skip()]
        draft.add(exits[0])
        for line in choices:
            with draft.at(line.number):
                if not (option := _OPTION.fullmatch(line.text)):
                    raise expected('"text" if CONDITION:')
                text, condition = draft.text(unquoted(option[1])), option[2] and draft.expression(option[2])
                menu.options.append(Option(text, "", condition or ALWAYS, line.number, draft.here))
            self.read(line.block)
            exits.append(Skip())
            draft.add(exits[-1])
        self._land(exits)

    def _menu_head(self, lines: list[Line]) -> tuple[list[Speech], str]:
        """A menu's captions, and the variable that `set` names."""
        captions, taken = list[Speech](), ""
        for line in lines:
            with self._draft.at(line.number):
                if named := re.fullmatch(r"set\s+([\w.]+)", line.text):
                    taken = next(self._draft.expression(named[1]).names(), "")
                elif not line.block and (said := read_speech(self._draft, line.text)):
                    captions += (each for each in said if isinstance(each, Speech))
                elif keyword_of(line.text) != "with":
                    raise expected('"text" if CONDITION:')
        return captions, taken

    def _python(self, code: str, block: list[Line]) -> None:
        if code.replace("hide", "").strip() != ":":
            raise expected("python:")
        if "hide" in code:
            return add_python(self._draft, sources.hidden(Line(self._draft.line, code, block)))
        if may_be_ended(self._draft, block):
            return add_python(self._draft, sources.parsed(block))
        self.read(block, python=True)
        return self._land(self._calls)

    def _python_line(self, line: Line) -> None:
        draft = self._draft
        if not line.text:
            return add_python(draft, sources.parsed(line.block))
        read_python(draft, line.text)
        if re.match(r"renpy\.call\s*\(", line.text):  # which ends the block
            self._calls.append(Skip())
            draft.add(self._calls[-1])
        return None

    def _init(self, code: str, block: list[Line]) -> None:
        """Read the labels that old scripts keep in an `init` block. Its declarations have been read."""
        self.read([line for line in block if keyword_of(line.text) == "label"])

    def _show(self, keyword: str, code: str, block: list[Line]) -> None:
        if keyword != "scene" and re.match(r"screen\s+\w", code):
            add_screen_statement(self._draft, keyword, code.removeprefix("screen"))
        else:
            showing.read_show(self._draft, keyword, code, block if code.endswith(":") else [])
        self._no_block([] if code.endswith(":") else block)

    def _cue(self, keyword: str, code: str, block: list[Line]) -> None:
        """One of the journey's own statements."""
        draft = self._draft
        with draft.at(draft.line):
            given = staging.clauses(code.removesuffix(":"), ("if",))
            pieces = _CUE_WORD.findall(given[""])
            words = [each for each in pieces if not is_string(each)]
            texts = [draft.text(unquoted(each)) for each in pieces if is_string(each)]
            condition = draft.expression(given["if"]) if "if" in given else ALWAYS
            if not (statement := read_cue(_CUES[keyword], Clause(words, texts, condition))):
                if texts and not _CUES[keyword].texts:
                    raise Invalid(draft.script.no_speaker(keyword))
                raise expected(_CUES[keyword].usage)
            if isinstance(statement, Label):
                self._scene = statement.name
                self._add_label(statement)
            else:
                draft.add(statement)
        (self.read if code.endswith(":") else self._no_block)(block)
