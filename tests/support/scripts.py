"""Random scripts as trees, which can be edited at random and written out as `.rpy` or SimRen'Py.

Every node has a number that no edit changes. An effect adds 1 to a variable of its own, and gives a bandage.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count, takewhile

WORDS = ["ash", "bell", "crow", "dam", "ember", "fern", "gate", "hill", "ink", "jar", "kiln", "lamp", "moth"]


@dataclass(eq=False)
class Node:
    number: int
    kind: str  # scene, line, effect, menu, option or if
    text: str = ""
    body: list = field(default_factory=list)

    def walk(self):
        yield self
        for child in self.body:
            yield from child.walk()


class Author:
    """With `repeats`, many lines and options have the same words."""

    def __init__(self, dice, *, rpy, repeats):
        self.dice, self.rpy, self.repeats = dice, rpy, repeats
        self._numbers = count(1)

    def node(self, kind, text="", body=()):
        return Node(next(self._numbers), kind, text, list(body))

    def sentence(self):
        return " ".join(f"{word}{self.dice.randrange(99)}" for word in self.dice.sample(WORDS, 5)) + "."

    def line(self):
        return self.node("line", "Well." if self.repeats and self.dice.random() < 0.3 else self.sentence())

    def menu(self, depth=0):
        texts = ["Yes.", "No."] if self.repeats else [self.sentence(), self.sentence()]
        return self.node("menu", body=[self.node("option", text, self.block(depth + 1)) for text in texts])

    def statement(self, depth=0):
        roll = self.dice.random()
        if roll < 0.2 and depth < 2:
            return self.menu(depth)
        if roll < 0.3 and depth < 2 and self.rpy:
            return self.node("if", self.dice.choice(["day == 1", "day > 9"]), self.block(depth + 1))
        return self.node("effect") if roll < 0.6 else self.line()

    def block(self, depth):
        body = [self.statement(depth) for _ in range(self.dice.randint(1, 3))]
        body.insert(self.dice.randint(0, len(body)), self.node("line", self.sentence()))
        return body

    def scene(self):
        scene = self.node("scene", body=self.block(0) + self.block(0))
        scene.text = f"scene{scene.number}"
        return scene

    def story(self):
        return self.node("story", body=[self.scene() for _ in range(3)])

    # Edits

    def harmless_edit(self, story, reader):
        """A changed word anywhere, or a line or a menu added or removed elsewhere."""
        story = deepcopy(story)
        self.dice.choice([self._reword, self._reword_here, self._add, self._remove])(story, reader)
        return story

    def any_edits(self, story, reader):
        story = deepcopy(story)
        edits = [self._reword, self._reword_here, self._add, self._remove, self._remove_here, self._move]
        edits += [self._move_an_effect, self._swap, self._rename, self._split, self._wrap]
        for edit in self.dice.choices(edits, k=self.dice.randint(1, 4)):
            edit(story, reader)
        return story

    def _blocks(self, story):
        return [node.body for node in story.walk() if node.kind in ("scene", "option", "if")]

    def _change_a_word(self, node):
        words = node.text.split()
        words[self.dice.randrange(len(words))] = f"word{next(self._numbers)}"
        node.text = " ".join(words)

    def _reword(self, story, reader):
        self._change_a_word(self.dice.choice([n for n in story.walk() if n.kind in ("line", "option")]))

    def _reword_here(self, story, reader):
        for node in [each for each in story.walk() if each.number == reader]:
            self._change_a_word(self.dice.choice(node.body) if node.body else node)

    def _insert(self, story, node):
        block = self.dice.choice(self._blocks(story))
        block.insert(self.dice.randint(0, len(block)), node)

    def _add(self, story, reader):
        self._insert(story, self.dice.choice([self.line, self.menu])())

    def _take_out(self, story, fits):
        found = [(block, node) for block in self._blocks(story) for node in block if fits(node)]
        if not found:
            return None
        block, node = self.dice.choice(found)
        block.remove(node)
        return node

    def _remove(self, story, reader):
        self._take_out(story, lambda node: all(each.number != reader for each in node.walk()))

    def _remove_here(self, story, reader):
        self._take_out(story, lambda node: any(each.number == reader for each in node.walk()))

    def _move(self, story, reader, fits=lambda node: True):
        if node := self._take_out(story, fits):
            self._insert(story, node)

    def _move_an_effect(self, story, reader):
        """One from above the reader, which may have happened."""
        above = list(takewhile(lambda node: node.number != reader, story.walk()))
        self._move(story, reader, lambda node: node.kind == "effect" and node in above)

    def _swap(self, story, reader):
        """The scenes, or the options of a menu."""
        self.dice.shuffle(self.dice.choice([n for n in story.walk() if n.kind in ("story", "menu")]).body)

    def _rename(self, story, reader):
        self.dice.choice(story.body).text = f"scene{next(self._numbers)}"

    def _split(self, story, reader):
        scene = self.dice.choice(story.body)
        at = self.dice.randint(0, len(scene.body))
        rest = self.node("scene", f"scene{next(self._numbers)}", scene.body[at:])
        del scene.body[at:]
        story.body.insert(story.body.index(scene) + 1, rest)

    def _wrap(self, story, reader):
        """Put a statement under an option of a new menu. Only `.rpy` tells that from a new label above it."""
        if self.rpy and (block := self.dice.choice(self._blocks(story))):
            menu, at = self.menu(1), self.dice.randrange(len(block))
            menu.body[0].body.append(block[at])
            block[at] = menu


def written(story, *, rpy):
    """The script's text, and the node on each of its lines."""
    lines = list(_rpy(story, 0) if rpy else [("Plot_Start:", story), *_simrenpy(story)])
    return "".join(f"{text}\n" for text, _ in lines), {at: node for at, (_, node) in enumerate(lines, 1)}


def _rpy(node, depth):
    heads = {
        "story": [],
        "scene": [f"label {node.text}:"],
        "line": [f'"{node.text}"'],
        "effect": [f"$ e{node.number} = getattr(store, 'e{node.number}', 0) + 1", "give bandage 1"],
        "menu": ["menu:"],
        "option": [f'"{node.text}":'],
        "if": [f"if {node.text}:"],
    }[node.kind]
    yield from (("    " * depth + head, node) for head in heads)
    for child in node.body:
        yield from _rpy(child, depth + len(heads))
    if not node.body and node.kind in ("option", "if"):
        yield "    " * (depth + 1) + "pass", node


def _simrenpy(node):
    heads = {
        "story": [],
        "scene": [f"label {node.text}"],
        "line": [f'NULL "{node.text}"'],
        "effect": [f"add e{node.number} 1", "give bandage 1"],
        "menu": ["menu", *(f'option "{each.text}" -> option{each.number}' for each in node.body)],
        "option": [f"label option{node.number}"],
    }[node.kind]
    yield from ((head, node) for head in heads)
    for child in node.body:
        yield from _simrenpy(child)
        if node.kind == "menu":
            yield f"jump after{node.number}", node
    if node.kind == "menu":
        yield f"label after{node.number}", node
