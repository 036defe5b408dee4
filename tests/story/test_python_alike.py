"""Generated programs give what CPython gives, however often they are saved, copied and stepped back."""

import json
from random import Random
from textwrap import indent
from types import SimpleNamespace

import pytest

from fission.story.game import Story
from fission.story.host import Alone
from tests.support.rpy import compiled

_HEAD = """\
out = []
i, j, s, t = 3, -2, "ab c", (1, "b")
xs, ys, grid = [3, 1, 2], [0], [[1], [2, 5]]
d, u, v = {1: xs, "k": ys, (1, 2): [7]}, {1, 2}, {2, 5}
k = d.keys()
"""
_TAIL = "out.append(repr([i, j, s, t, xs, ys, grid, d, k, sorted(u), sorted(v), xs is ys, u is v]))"
#: In these, a capital letter stands for any expression of its type.
_FORMS = {
    "I": "i|j|0|1|2|-1|7|(I + I)|(I - I)|(I * I % 97)|(I // I)|(I % I)|abs(I)|len(L)|len(S)|len(D)|len(U)"
    "|L[I]|sum(L)|min(L)|max(L, key=lambda n: -n, default=I)|L.pop()|L.count(I)|L.index(I)|S.find(S)"
    "|int(S)|int(B)|(I if B else I)|(I or I)|(I and I)|f(I)|f(I, b=I)|f(*L)|f(I, I, I, z=I)|g(I % 4)"
    "|counter()|round(I / 3)|next((n for n in L if n > I), I)|(lambda a, b=I: a - b)(I)"
    "|divmod(I, I)[1]|(I & I ^ I)|~I|said(I)|len(K)|min(I, float('inf'))",
    "B": "True|I < I|I <= I < I|I == I|I in L|I not in U|I in D|S in S|L == L|L < L|L is L|U <= U|U == U"
    "|not L|any(n > I for n in L)|all(said(n) for n in [])|isinstance(t, (list, tuple))"
    "|S.startswith(S)|t == (I, S)|U.isdisjoint(L)|D == D|type(L) is list|(B and B)"
    "|K == K|K == L|I in K|D.keys() <= D.keys()|K == U|not K|hasattr(L, 'add')",
    "S": "s|'a'|''|'12'|' b,c '|(S + S)[:9]|S * (I % 3)|S[I]|S[I:I]|S[::-1]|S.upper()|S.strip()|str(I)"
    "|str(L)[:12]|S.replace('a', S)[:9]|','.join(map(str, L))[:9]|'%s:%03d' % (S, I)|'%(k)s' % D"
    "|'%5.1f%%' % I|repr(t)|'{} {a:>4}'.format(I, a=S)|'{0[0]!r}'.format(L)"
    "|f'{i:+d}{s!r:^7}{j / 3:.2f}'|S.split(',')[I]|S.zfill(4)|str(K)[:16]",
    "L": "xs|ys|xs|ys|grid[I]|d[1]|d.get(I, L)|d.setdefault(I, L)|[I, I]|[]|(L + L)[:6]|L[I:]|L.copy()"
    "|[*L, I]|sorted(L, reverse=B)|sorted(U)|list(reversed(L))|[n + I for n in L[:4] if B]"
    "|list(range(I % 5))|[a * b % 9 for a, b in zip(L, L)]|[a + b for a, b in enumerate(L[:], I)]"
    "|list(filter(None, L))|[said(a) for row in grid[:2] for a in row[:2]]|sorted(L, key=abs)"
    "|d.pop(I, L)",
    "U": "u|v|{I, I}|set(L)|(U - U)|(U & U)|(U ^ U)|U.union(L)|{n % 3 for n in L}|U.copy()"
    "|(D.keys() & L)|(U - D.keys())",
    "D": "d|d|{I: L, S: L}|dict(D, k=L)|{**D, I: L}|{n: [n] for n in L}|dict(zip(L, grid))"
    "|dict.fromkeys(L, L)|dict(D.items())",
    "K": "k|D.keys()|D.values()|D.items()",
}
_SIMPLE = (
    "i = I|j += I|s = S[:12]|t = (I, S)|xs = L|ys = L|xs = ys = L|xs += L[:3]|ys *= I % 2|u = U|v = U"
    "|u -= U|d = D|i, j = j, I|i, *ys = L|L.append(I)|L.extend(sorted(U))|L.insert(I, I)|L.remove(I)"
    "|L.sort()|L.reverse()|L[I] = I|L[I] += I|L[I:I] = L[:2]|del L[I]|del d[I]|d[I] = L|d[t] = L"
    "|d.update(D)|grid.append(L)|grid[I] = L|U.add(I)|U.discard(I)|U.remove(I)|U.update(L)"
    "|out.append(repr((I, S, B)))|out.append(repr(L))|said(I)|assert B|raise KeyError(I)"
    "|k = K|i = (w := I) + w|out.append([w := n + 1 for n in xs[:3] + [0]] + [w])|K[0]|L.add(I)"
)
_FUNCTIONS = """\
def said(n):
    renpy.say(None, "Line.")
    return n
def g(n):
    return 1 if n <= 0 else n + g(n - 1)
def make():
    count = 0
    def counter(seen=[]):
        nonlocal count
        count += 1
        seen.append(count)
        return count + len(seen)
    return counter
counter = make()
depth = [0]
def f(a, b=2, *rest, **named):
    global i, j, s, t, xs, ys, u, v, d, k
    depth[0] += 1
    if depth[0] > 6:
        return a
{}
    return a - b + len(rest) + len(named)
"""
_UNABLE_TO_WAIT = ("lambda n: -n", "next((", "any(")


class Writer:
    def __init__(self, seed):
        self.dice = Random(seed)
        self.loops = 0

    def filled(self, form, depth, *, may_wait=True):
        may_wait &= not any(each in form for each in _UNABLE_TO_WAIT)
        pieces = []
        for at, letter in enumerate(form):
            is_hole = letter in _FORMS and not (
                form[at + 1 : at + 2].isalpha() or form[at - 1 : at].isalpha()
            )
            pieces.append(self.expression(letter, depth, may_wait) if is_hole else letter)
        return "".join(pieces)

    def expression(self, kind, depth, may_wait):
        forms = _FORMS[kind].split("|")
        forms = [each for each in forms if may_wait or not ("said" in each or each.startswith("f("))]
        simple = [each for each in forms if not set(each.replace("True", "")) & _FORMS.keys()]
        form = self.dice.choice(forms if depth and self.dice.random() < 0.6 else simple)
        return f"({self.filled(form, depth - 1, may_wait=may_wait)})"

    def block(self, depth, exits):
        return "\n".join(self.statement(depth, exits) for _ in range(self.dice.randint(1, 3)))

    def statement(self, depth, exits=()):
        def inner(*more):
            return indent(self.block(depth - 1, (*exits, *more)), "    ")

        self.loops += 1
        match self.dice.randrange(9) if depth else -1:
            case 0:
                return f"if {self.filled('B', 2)}:\n{inner()}\nelse:\n{inner()}"
            case 1:
                source = self.filled(self.dice.choice(["L[:3]", "zip(range(3), L)", "S[:2]", "t", "K"]), 2)
                return f"for item in {source}:\n{inner('break', 'continue')}\nelse:\n{inner()}"
            case 2:
                n = f"n{self.loops}"
                return f"{n} = 0\nwhile {n} < 2:\n    {n} += 1\n{inner('break', 'continue')}"
            case 3:
                return f"try:\n{inner()}\n    {self.filled('I', 2)}\nfinally:\n{inner()}"
            case 4:
                tried = f"try:\n{inner()}\n    {self.filled('I', 2)}"
                return f"{tried}\nexcept (LookupError, TypeError):\n{inner()}\nelse:\n{inner()}"
            case 5 if exits:
                return f"if {self.filled('B', 1)}:\n    {self.dice.choice(exits)}"
        return _guarded(self.filled(self.dice.choice(_SIMPLE.split("|")), 2))

    def program(self):
        body = indent(self.block(2, ("return j",)), "    ")
        statements = [_guarded(self.statement(2)) for _ in range(8)]
        return _FUNCTIONS.format(body), "\n".join([_HEAD, *statements, _TAIL])


def _guarded(code):
    return (
        f"try:\n{indent(code, '    ')}\nexcept Exception as error:\n    out.append(type(error) == KeyError)"
    )


def _played(script, dice):
    story, lines = Story.start(script), 0
    while story.view().text == "Line.":
        match dice.randrange(5):
            case 0:
                story = Story.restore(script, json.loads(json.dumps(story.snapshot())))
            case 1:
                story.fork(Alone()).apply("next")
            case 2:
                before = story.snapshot()
                story.apply("next")
                story.step_back()
                assert story.snapshot() | {"scenes": 0} == before | {"scenes": 0}
        story.apply("next")
        lines += 1
    return story.state.variables["out"], lines


@pytest.mark.parametrize("seeds", [range(start, start + 20) for start in (0, 20)], ids=str)
def test_a_program_does_what_it_does_in_cpython(seeds):
    waits = 0
    for seed in seeds:
        functions, code = Writer(seed).program()
        lines = []
        names = {"renpy": SimpleNamespace(say=lambda who, what, lines=lines: lines.append(what))}
        exec(compile(functions + code, "program", "exec"), names)
        text = f'init python:\n{indent(functions, "    ")}\npython:\n{indent(code, "    ")}\n"End."'
        assert _played(compiled(text), Random(seed)) == (names["out"], len(lines)), text
        waits += len(lines)
    assert waits > 20
