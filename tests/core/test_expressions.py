import pytest

from fission.core.expressions import Walker, parse_expression
from fission.core.problems import Invalid
from fission.core.streams import stream


class Scope(dict):
    read, write = dict.get, dict.__setitem__

    def dice(self):
        return stream(1, "test", self["n"])


def value(code, scope=None):
    return Walker(Scope(n=3, s=" Ab ", xs=[1, 2]) if scope is None else scope).value(parse_expression(code))


@pytest.mark.parametrize(
    "code",
    [
        "1 + n * 2 - 7 // 2 % 3 + 2 ** 3",
        "-n / 2",
        "1 < n <= 3 != 4",
        "n < 2 < 1 / 0",
        "0 or '' or n and s",
        "not xs",
        "2 in xs and 'b' in s and 5 not in xs",
        "(n > 1) is True and n is not None",
        "xs[-1] + len(s[1:]) + {'a': 4}['a']",
        "min(n, 2) + max(xs) + int('12') + int(2.9) + abs(-1) + round(2.26, 1)",
        "s.strip().lower() + str(n) + f'{n}!' + '-'.join(['a', 'b'])",
        "'yes' if xs else 1 / 0",
        "xs * 2 + [None, True]",
    ],
)
def test_it_means_what_it_does_in_python(code):
    expected = eval(code, {"n": 3, "s": " Ab ", "xs": [1, 2]})
    assert (value(code), type(value(code))) == (expected, type(expected))


def test_a_change_stores_a_copy():
    scope = Scope(xs=(old := [[1], 2]))
    assert value("xs[0].append(5) or xs.pop()", scope) == 2
    assert (scope["xs"], old) == ([[1, 5]], [[1], 2])


def test_random_numbers_cover_their_range_and_come_from_the_scope():
    rolls = [value("renpy.random.randint(1, 3)", Scope(n=n)) for n in [*range(30), 0]]
    assert (set(rolls), rolls[0]) == ({1, 2, 3}, rolls[-1])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("open('x')", r"open\(\) cannot be called"),
        ("__import__('os').system('x')", "cannot be called"),
        ("s.format(1)", "cannot be called"),
        ("mx(1, 2)", "did you mean max"),
        ("sorted(xs, key=len)", "cannot be called"),
        ("s.__class__", r"\.__class__ cannot be used"),
        ("persistent.__dict__", r"\.__dict__ cannot be used"),
        ("len(().__class__.__bases__)", "cannot be used"),
        ("[x for x in xs]", "Python that a script cannot run"),
        ("lambda: 1", "Python that a script cannot run"),
        ("(y := 1)", "Python that a script cannot run"),
        ("len(*xs)", "Python that a script cannot run"),
        ("f'{n:9999999}'", "Python that a script cannot run"),
        ("1 << 99999", "Python that a script cannot run"),
        ("'\\ud800'", "Python that a script cannot run"),
        ("1 +", "cannot be read"),
        ("-" * 500 + "1", "nests past the limit"),
        ("1e999", "past the limit"),
    ],
)
def test_what_is_off_the_whitelist_is_refused_before_it_is_worked_out(code, cause):
    with pytest.raises(Invalid, match=cause):
        parse_expression(code)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("9 ** 9 ** 9", "number has grown"),
        ("'x' * 10 ** 12", "value has grown"),
        ("[xs * 5000] * 5000", "value has grown"),
        ("range(10 ** 12)", "value has grown"),
        ("('x' * 9000).replace('x', 'y' * 9000)", "value has grown"),
        ("'%999999999d' % 1", "does not fill in"),
        ("{1: 2}", "must be texts"),
        ("n / 0", "`n / 0` fails with ZeroDivisionError"),
        ("s + n", "TypeError"),
        ("n.append(1)", "AttributeError"),
    ],
)
def test_a_failure_or_a_value_past_the_limits_is_named(code, cause):
    with pytest.raises(Invalid, match=cause):
        value(code)
