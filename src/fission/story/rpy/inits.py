"""Compiles what runs before a story begins, and tells which of it the story depends on."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from contextlib import nullcontext

from fission.core.expressions import PERSISTENT
from fission.core.problems import BadInput, Invalid, message
from fission.story.host import Alone
from fission.story.initialising import initialise
from fission.story.python.code import Code
from fission.story.python.formatting import no_objects
from fission.story.python.names import Uses, bound
from fission.story.python.registry import is_ours
from fission.story.python.syntax import cannot_call
from fission.story.rpy.draft import SETTINGS, Draft, Early
from fission.story.rpy.hooks import check_hooks
from fission.story.rpy.settings import keep_settings
from fission.story.script import Definition
from fission.story.state import StoryState
from fission.story.store import Store
from fission.story.variables import Spoiled, Workings

_DEFINING = (ast.FunctionDef, ast.ClassDef)


class Inits:
    def __init__(self, draft: Draft) -> None:
        """Use this once all characters, pictures and sounds are declared. It fills `script.settings`."""
        self._draft = draft
        script = draft.script
        early = sorted(
            draft.early, key=lambda each: (each.priority, script.place(each.line)[0].rpartition(".")[0])
        )
        compiled = [(each, *self._compile(each)) for each in early]
        #: What each function, method or class does when it is called.
        self._bodies: dict[str, list[Uses]] = defaultdict(list)
        for each, _, uses in compiled:
            self._note_bodies(each.tree, uses)
        self._definitions = [(self._definition(*each), each[2]) for each in compiled]
        script.definitions = [each for each, _ in self._definitions]
        named = (*(each.name for each in early), *script.characters)
        script.spaces |= {name.partition(".")[0] for name in named if "." in name}
        for each, _, uses in compiled:
            if isinstance(each.tree, ast.FunctionDef):
                script.sets = dict.fromkeys(sorted(uses.set), each.line) | script.sets
        self._state, self._workings = StoryState(), Workings()
        self._spoiled = self._rehearse()

    def _compile(self, early: Early) -> tuple[Code | Invalid, Uses]:
        draft = self._draft
        draft.line = early.line
        try:
            if early.refusal:
                raise early.refusal
            with draft.quiet() if draft.is_boilerplate else nullcontext():
                return draft.compile([early.tree])
        except Invalid as error:
            error.line = error.line or early.line
            return error, Uses([early.tree])

    def _note_bodies(self, tree: ast.stmt, uses: Uses) -> None:
        for node in ast.walk(tree):
            if isinstance(node, _DEFINING):
                body = uses if node is tree else Uses([node])
                self._bodies[node.name].append(body)
        if isinstance(tree, ast.Assign) and isinstance(tree.value, ast.Lambda | ast.Name):
            for name in bound([tree]):
                self._bodies[name].append(uses)

    def called_from(self, names: Iterable[str]) -> list[Uses]:
        """The bodies of these functions, and of all that they name."""
        seen, bodies = set(pending := list(names)), []
        while pending:
            for body in self._bodies.get(pending.pop(), ()):
                bodies.append(body)
                pending += (fresh := (body.read | body.methods) - seen)
                seen |= fresh
        return bodies

    def _definition(self, early: Early, code: Code | Invalid, uses: Uses) -> Definition:
        names, changes, may_change = bound([early.tree]), set[str](), set[str]()
        if not isinstance(early.tree, _DEFINING):
            names = set(uses.set)
            bodies = [uses, *self.called_from(uses.called | uses.methods)]
            changes = (
                {name for body in bodies for name in body.set | body.changed} - self._bodies.keys() - names
            )
            if any(body.changes_unnamed for body in bodies):
                may_change = {name for body in bodies for name in body.read}
        is_lasting = early.name.startswith(PERSISTENT)
        return Definition(
            code.line if isinstance(code, Invalid) else early.line,
            tuple(dict.fromkeys(filter(None, [early.name, *sorted(names)]))),
            None if isinstance(code, Invalid) else code,
            code.message if isinstance(code, Invalid) else None,
            at_init=not early.is_default or is_lasting or bool(SETTINGS.match(early.name)),
            once=is_lasting,
            strict=bool(early.name) and not SETTINGS.match(early.name),
            changes=tuple(sorted(changes)),
            may_change=tuple(sorted(may_change)),
        )

    def _rehearse(self) -> dict[str, Spoiled]:
        """Run it all as a first game would, to learn the settings and what cannot be run."""
        draft, script = self._draft, self._draft.script
        try:
            self._workings = workings = initialise(script, self._state, Alone(), fresh=True)
        except BadInput as failed:
            draft.report.errors += failed.problems
            return {}
        script.settings |= {name: value for name, value in workings.constants.items() if SETTINGS.match(name)}
        return workings.spoiled

    def check(self) -> None:
        """Use this once the story is read. Reports what it needs and cannot have."""
        draft, script = self._draft, self._draft.script
        keep_settings(draft, self._note_needs)
        own = draft.assigned
        for name in sorted((self._spoiled.keys() & script.reads.keys()) - own):
            if (spoiled := self._spoiled[name]).certain and not SETTINGS.match(name):
                draft.report.error(spoiled.line, spoiled.of(name).message)
        known = {*own, *script.sets, *script.characters, *script.spaces}
        known.update(name for each in script.definitions for name in each.names)
        for name in sorted((draft.imports.keys() & script.reads.keys()) - known):
            line, reason = draft.imports[name]
            draft.report.error(line, Spoiled(reason, line, certain=True).of(name).message)
        for name, line in draft.called.items():
            if name in script.reads and not (
                name in known or is_ours(name) or name in draft.imports or name.startswith(PERSISTENT)
            ):
                draft.report.error(line, cannot_call(name))
        for whole, line in draft.attributes.items():
            owner, _, name = whole.rpartition(".")
            if not (
                name == "name"
                or SETTINGS.match(whole)
                or owner in {*script.spaces, *script.characters, *self._spoiled, *draft.imports}
            ):
                draft.report.error(line, no_objects(name).message)
        store = Store(script, self._state, Alone(), self._workings, peek=True)
        check_hooks(draft, self.called_from, self._bodies, store)
        self._warn_of_the_rest()

    def _note_needs(self) -> None:
        """What sets a name that the story reads is part of the story, and so is what that reads."""
        draft, script = self._draft, self._draft.script
        givers = defaultdict(list)
        for place, (definition, _) in enumerate(self._definitions):
            for name in (*definition.names, *definition.changes):
                givers[name].append(place)
        pending, done = list(script.reads), set[int]()
        while pending:
            name = pending.pop()
            for place in () if SETTINGS.match(name) else givers.pop(name, ()):
                definition, uses = self._definitions[place]
                if place not in done and definition.code:
                    done.add(place)
                    pending += sorted(uses.read - script.reads.keys())
                    draft.line = definition.line
                    draft.note(uses, is_story=False)

    def _warn_of_the_rest(self) -> None:
        draft = self._draft
        for name, spoiled in self._spoiled.items():
            draft.line = spoiled.line
            if name not in draft.script.reads and not SETTINGS.match(f"{name}.") and not draft.is_boilerplate:
                draft.warn_once(
                    "init python", message("this Python is skipped, since the story needs none of it")
                )
