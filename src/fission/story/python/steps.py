"""What each of the compiler's steps does. One that returns something has the machine change frames."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fission.core.values import Value
from fission.story.python import builtins, formatting, methods, operators
from fission.story.python.code import Code, Place, Target
from fission.story.python.frames import Frame, Request
from fission.story.python.iterators import END, advance, iterator
from fission.story.python.registry import BUILTINS
from fission.story.python.store_table import StoreTable, opened
from fission.story.python.typed import as_value
from fission.story.python.values import Named, Raised, Record, afford

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

RETURN, YIELD = object(), object()
Step = Callable[["Machine", Frame, Value], object]
STEPS: dict[str, Step] = {
    "constant": lambda machine, frame, value: frame.stack.append(value),
    "copy": lambda machine, frame, count: frame.stack.extend(frame.stack[-count:]),
    "bury": lambda machine, frame, depth: frame.stack.insert(-depth, frame.stack.pop()),
    "fetch": lambda machine, frame, slot: frame.stack.append(frame.slots[slot]),
    "dict": lambda machine, frame, _: frame.stack.append(machine.made({})),
    "return": lambda machine, frame, _: RETURN,
    "yield": lambda machine, frame, _: YIELD,
}


def _step(step: Step) -> Step:
    STEPS[step.__name__.strip("_")] = step
    return step


def _pop(frame: Frame, count: int) -> list[Value]:
    start = len(frame.stack) - count
    taken, frame.stack[start:] = frame.stack[start:], []
    return taken


@_step
def _drop(machine: "Machine", frame: Frame, _: None) -> None:
    frame.stack.pop()


@_step
def _keep(machine: "Machine", frame: Frame, slot: int) -> None:
    frame.slots[slot] = frame.stack.pop()


# Names


def _scope_of(frame: Frame, name: str, where: int | str) -> dict[str, Value] | None:
    """The scope that has a name, or None if it is the store's."""
    if isinstance(where, str):
        return (
            next((each for each in frame.scopes if name in each), None)
            if frame.scopes and where == "near"
            else None
        )
    if name not in frame.scopes[where]:
        raise (NameError if where else UnboundLocalError)(f"the local variable '{name}' has no value yet")
    return frame.scopes[where]


@_step
def _read(machine: "Machine", frame: Frame, named: Place) -> None:
    scope = _scope_of(frame, *named)
    frame.stack.append(machine.scope.look_up(named[0]) if scope is None else scope[named[0]])


@_step
def _read_function(machine: "Machine", frame: Frame, named: Place) -> None:
    scope = _scope_of(frame, *named)
    frame.stack.append(machine.scope.look_up(named[0], called=True) if scope is None else scope[named[0]])


@_step
def _write(machine: "Machine", frame: Frame, named: Place) -> None:
    name, where = named
    if where == "near" and frame.scopes and not frame.code.name:  # a screen's own Python
        where = 0
    if (scope := _scope_of(frame, name, where) if isinstance(where, str) else frame.scopes[where]) is None:
        machine.scope.write(name, frame.stack.pop())
    else:
        machine.changing(scope)
        scope[name] = frame.stack.pop()


@_step
def _forget(machine: "Machine", frame: Frame, named: Place) -> None:
    if (scope := _scope_of(frame, *named)) is None:
        machine.scope.forget(named[0])
    else:
        machine.changing(scope)
        del scope[named[0]]


@_step
def _attribute(machine: "Machine", frame: Frame, name: str) -> None:
    frame.stack.append(machine.attribute(frame.stack.pop(), name))


@_step
def _set_attribute(machine: "Machine", frame: Frame, name: str) -> None:
    value, whole = _pop(frame, 2)
    machine.scope.write(machine.member(whole, name), value)


# Items


def _index(machine: "Machine", index: Value) -> Value:
    is_slice = isinstance(index, Record) and index.kind == "slice"
    return slice(*index.parts) if is_slice else machine.key(index)


@_step
def _slice(machine: "Machine", frame: Frame, _: None) -> None:
    frame.stack.append(Record("slice", _pop(frame, 3)))


@_step
def _item(machine: "Machine", frame: Frame, _: None) -> None:
    index = _index(machine, frame.stack.pop())
    if isinstance(index, slice) and isinstance(frame.stack[-1], dict):
        raise TypeError("unhashable type: 'slice'")
    item = opened(machine, frame.stack.pop())[index]
    frame.stack.append(machine.made(item) if isinstance(index, slice) else as_value(item))


def _changed(machine: "Machine", frame: Frame, *, shifts: bool = False) -> tuple[Value, Value]:
    index, whole = _index(machine, frame.stack.pop()), opened(machine, frame.stack.pop())
    if isinstance(whole, StoreTable):
        return whole, index
    if not isinstance(whole, list if isinstance(index, slice) else list | dict):
        raise TypeError(f"'{type(whole).__name__}' object does not support item assignment")
    machine.pay(len(whole) // 1024 if shifts or isinstance(index, slice) else 0)
    machine.changing(whole)
    return whole, index


@_step
def _set_item(machine: "Machine", frame: Frame, _: None) -> None:
    whole, index = _changed(machine, frame)
    whole[index] = machine.items(frame.stack.pop()) if isinstance(index, slice) else frame.stack.pop()
    if not isinstance(whole, StoreTable):
        afford(len(whole))


@_step
def _delete_item(machine: "Machine", frame: Frame, _: None) -> None:
    whole, index = _changed(machine, frame, shifts=True)
    del whole[index]


@_step
def _unpack(machine: "Machine", frame: Frame, shape: tuple[int, int | None]) -> None:
    (count, star), items = shape, machine.items(frame.stack.pop())
    if star is not None and len(items) >= count - 1:
        end = len(items) - (count - 1 - star)
        items[star:end] = [machine.made(items[star:end])]
    if len(items) != count:
        raise ValueError(f"expected {count} values to unpack, and got {len(items)}")
    frame.stack += reversed(items)


# Operators and collections


@_step
def _binary(machine: "Machine", frame: Frame, name: str) -> None:
    right = frame.stack.pop()
    frame.stack[-1] = operators.binary(machine, name, frame.stack[-1], right)


@_step
def _in_place(machine: "Machine", frame: Frame, name: str) -> None:
    right = frame.stack.pop()
    frame.stack[-1] = operators.in_place(machine, name, frame.stack[-1], right)


@_step
def _unary(machine: "Machine", frame: Frame, name: str) -> None:
    frame.stack[-1] = machine.made(operators.UNARY[name](frame.stack[-1]))


@_step
def _compare(machine: "Machine", frame: Frame, name: str) -> None:
    right = frame.stack.pop()
    frame.stack[-1] = operators.compare(machine, name, frame.stack[-1], right)


@_step
def _chain(machine: "Machine", frame: Frame, link: tuple[str, Target]) -> None:
    left, right = _pop(frame, 2)
    holds = operators.compare(machine, link[0], left, right)
    frame.stack.append(right if holds else False)
    frame.at = frame.at if holds else link[1].at


@_step
def _list(machine: "Machine", frame: Frame, count: int) -> None:
    frame.stack.append(machine.made(_pop(frame, count)))


@_step
def _gather(machine: "Machine", frame: Frame, how: str) -> None:
    item = frame.stack.pop()
    methods.call(machine, frame.stack[-1], how, item)


@_step
def _put(machine: "Machine", frame: Frame, once: bool) -> None:
    key, value = _pop(frame, 2)
    machine.changing(table := frame.stack[-1])
    if machine.key(key) in table.keys() and once:  # noqa: SIM118 (a save may have put anything here)
        raise TypeError(f"got multiple values for keyword argument '{key}'")
    table[key] = value
    afford(len(table))


@_step
def _merge(machine: "Machine", frame: Frame, once: bool) -> None:
    if not isinstance(more := frame.stack.pop(), dict):
        raise TypeError(f"'{type(more).__name__}' object is not a mapping")
    for key, value in list(more.items()):
        if once and not isinstance(key, str):
            raise TypeError("keywords must be strings")
        frame.stack += key, value
        _put(machine, frame, once)


@_step
def _convert(machine: "Machine", frame: Frame, kind: str) -> None:
    frame.stack[-1] = machine.made(BUILTINS[kind](machine, frame.stack[-1]))


@_step
def _join(machine: "Machine", frame: Frame, _: None) -> None:
    frame.stack[-1] = methods.call(machine, "", "join", frame.stack[-1])


@_step
def _format(machine: "Machine", frame: Frame, conversion: str) -> None:
    value, layout = _pop(frame, 2)
    value = formatting.written(machine, value, conversion) if conversion else value
    frame.stack.append(formatting.formatted(machine, value, layout))


# Flow


@_step
def _jump(machine: "Machine", frame: Frame, target: Target) -> None:
    frame.at = target.at


@_step
def _jump_unless(machine: "Machine", frame: Frame, target: Target) -> None:
    if not frame.stack.pop():
        frame.at = target.at


@_step
def _settle(machine: "Machine", frame: Frame, way: tuple[bool, Target]) -> None:
    """One operand of `and` or `or`."""
    if bool(frame.stack[-1]) == way[0]:
        frame.at = way[1].at
    else:
        frame.stack.pop()


@_step
def _iterate(machine: "Machine", frame: Frame, _: None) -> None:
    frame.stack[-1] = iterator(machine, frame.stack[-1])


@_step
def _next(machine: "Machine", frame: Frame, loop: tuple[int, Target]) -> None:
    if (item := advance(machine, frame.slots[loop[0]])) is END:
        frame.at = loop[1].at
        del frame.slots[loop[0]]
    else:
        frame.stack.append(item)


@_step
def _visit(machine: "Machine", frame: Frame, final: tuple[Target, int]) -> None:
    """Go to a `finally`, which ends with `go_back`."""
    frame.slots[final[1]], frame.at = frame.at, final[0].at


@_step
def _go_back(machine: "Machine", frame: Frame, slot: int) -> None:
    frame.at = range(len(frame.code.steps))[frame.slots[slot]]


@_step
def _matches(machine: "Machine", frame: Frame, _: None) -> None:
    frame.stack.append(builtins.is_instance(machine, *_pop(frame, 2)))


@_step
def _raise(machine: "Machine", frame: Frame, _: None) -> None:
    if isinstance(error := frame.stack.pop(), Named) and error.name in builtins.ERRORS:
        error = machine.call(error)
    if not builtins.is_instance(machine, error, Named("Exception")):
        raise TypeError("exceptions must derive from BaseException")
    raise Raised(error)


@_step
def _function(machine: "Machine", frame: Frame, code: Code) -> None:
    machine.codes.setdefault(code.key, code)
    frame.stack[-1] = Record("function", [code.key, frame.stack[-1], *frame.scopes])


@_step
def _call(machine: "Machine", frame: Frame, has_keywords: bool) -> object:
    kwargs = frame.stack.pop() if has_keywords else {}
    function, args = _pop(frame, 2)
    result = machine.begin_call(function, args, kwargs)
    if isinstance(result, Frame | Request):
        return result
    frame.stack.append(result)
    return None


@_step
def _generator(machine: "Machine", frame: Frame, _: None) -> None:
    function, args = _pop(frame, 2)
    frame.stack.append(machine.made(Record("generator", machine.begin_call(function, args, {}).frozen())))
