"""Runs compiled code within the limits. It can stop in the midst of a function, and go on later."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from fission.core.expressions import MOST_STEPS, excerpt
from fission.core.problems import Invalid, Message, message
from fission.core.streams import Stream
from fission.core.text import printable
from fission.core.values import Value
from fission.story.python import builtins, methods
from fission.story.python.code import Code
from fission.story.python.formatting import no_objects
from fission.story.python.frames import Frame, Request, Scopes, bind, unknown_code
from fission.story.python.heap import Heap
from fission.story.python.iterators import END, advance, iterator
from fission.story.python.registry import BUILTINS
from fission.story.python.steps import RETURN, STEPS, YIELD
from fission.story.python.typed import as_value
from fission.story.python.values import (
    COLLECTIONS,
    HOLDERS,
    Named,
    PastLimit,
    Raised,
    Record,
    Set,
    Speaker,
    View,
    afford,
    check_plain,
    contents,
    weight,
)

DEEPEST_CALL = 200
#: Of calls that pass through our own functions, as a `key` of `sorted` does.
_DEEPEST_NESTING = 20
#: What a script's own mistakes raise.
FAILURES = (
    Raised,
    TypeError,
    ValueError,
    ArithmeticError,
    LookupError,
    AttributeError,
    NameError,
    StopIteration,
)


class Scope(Protocol):
    """The story around the machine."""

    def look_up(self, name: str, *, called: bool = False) -> Value:
        """Raises `NameError`."""

    def write(self, name: str, value: Value) -> None: ...

    def forget(self, name: str) -> None: ...

    def dice(self) -> Stream: ...

    def invoke(self, function: Value, args: Sequence[Value], kwargs: Mapping[str, Value]) -> Value:
        """Call what is not Python's own. The result may be a `Request`."""

    def meet(self, request: Request, scopes: Scopes) -> None:
        """Do at once what was asked, where the machine cannot stop."""


class Failure(Invalid):
    """An error that the script did not catch."""

    def __init__(self, trouble: Message, error: Record) -> None:
        super().__init__(trouble)
        self.error = error


def error_of(raised: Exception) -> Record:
    if isinstance(raised, Raised):
        return raised.error
    kind = next(each.__name__ for each in type(raised).__mro__ if each.__name__ in builtins.ERRORS)
    return Record("error", [kind, printable(str(raised)[:200])])


def failure(code: str, raised: Exception) -> Failure:
    error = error_of(raised)
    reason = f"{error.parts[0]}: {printable(str(error))[:120]}".removesuffix(": ")
    return Failure(message("`{code}` fails with {reason}", code=code, reason=reason), error)


class Machine:
    """All that one machine does counts towards one limit of steps."""

    def __init__(self, scope: Scope, heap: Heap, codes: dict[str, Code]) -> None:
        self.scope = scope
        self.heap = heap
        self.codes = codes
        self.left = MOST_STEPS
        self._runs: list[list[Frame]] = []
        #: The latest error, with the statement in which it arose and the nearest line that is known.
        self._trouble: tuple[Record | None, ast.AST, int] = (None, ast.Pass(), 0)

    @property
    def is_running(self) -> bool:
        return bool(self._runs)

    # Limits

    def pay(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise PastLimit(message("this takes more than the limit of {limit} steps", limit=MOST_STEPS))

    def weigh(self, value: Value, letters: int = 64) -> int:
        """Pay for going through a whole value."""
        total = weight(value, letters)
        self.pay(total if type(value) in COLLECTIONS else 1 + total * letters // 64)
        return total

    def key(self, value: Value) -> Value:
        self.weigh(value)
        return value

    def search(self, whole: Value, sought: Value) -> None:
        """Pay for looking for one value in another."""
        effort = self.weigh(sought)
        if isinstance(whole, str | list | tuple):
            self.pay(effort * len(whole) // (64 if isinstance(whole, str) else 8))
        if type(sought) in COLLECTIONS and isinstance(whole, list | tuple):
            self.pay(effort * sum(type(each) is type(sought) for each in whole) // 8 + len(whole) // 8)

    def made(self, value: Value) -> Value:
        """Check a result that is new, and pay for it."""
        if type(value) in HOLDERS:
            afford(size := len(contents(value)))
            self.pay(size // 4)
            self.heap.made(value)
        elif value is not None and type(value) is not Named:
            check_plain(value)
            if isinstance(value, str):
                self.pay(len(value) // 16)
        return as_value(value)

    def changing(self, holder: Value) -> None:
        self.left -= self.heap.changing(holder) // 16

    # Values

    def each(self, value: Value) -> Iterator[Value]:
        source = iterator(self, value)
        while (item := advance(self, source)) is not END:
            yield item

    def items(self, value: Value) -> list[Value]:
        """A new list of all that a value gives in turn."""
        if isinstance(value, str | list | tuple | dict | Set | View):
            self.pay(len(value) // 4)
            return list(map(as_value, value) if isinstance(value, str) else value)
        found = []
        for item in self.each(value):
            found.append(item)
            afford(len(found))
        return found

    def member(self, whole: Value, name: str) -> str:
        """The variable that an attribute stands for."""
        if not isinstance(name, str):
            raise TypeError("attribute name must be string")
        if isinstance(whole, Named | Speaker) and len(name) < 200 and name.replace(" ", "_").isidentifier():
            owner = whole.name if isinstance(whole, Named) else whole.key
            if owner not in BUILTINS and not name.startswith("__") and len(owner) < 200:
                return name if owner == "store" else f"{owner}.{name}"
        raise no_objects(name)

    def attribute(self, whole: Value, name: str, *, probing: bool = False) -> Value:
        """A list has the methods that it is lent only where the lack of them would stop the game."""
        is_lacking = type(whole) is list and name in methods.LENT and (probing or self._may_catch())
        if methods.find(whole, name) and not is_lacking:
            return Record("method", [whole, name])
        if name == "fromkeys" and whole == Named("dict"):
            return Record("method", [{}, name])
        if isinstance(whole, Named) and name in methods.METHODS.get(
            builtins.TYPES.get(whole.name, Named), ()
        ):
            return Record("method", [name])  # such as `str.lower`
        if isinstance(whole, Named | Speaker):
            try:
                return self.scope.look_up(self.member(whole, name))
            except NameError:
                raise AttributeError(f"there is no attribute '{name}'") from None
        if name in methods.NAMES:
            raise AttributeError(f"'{type(whole).__name__}' object has no attribute '{name}'")
        raise no_objects(name)

    # Calls

    def begin_call(self, function: Value, args: Sequence[Value], kwargs: Mapping[str, Value]) -> Value:
        """The result, or the `Frame` that will give it, or a `Request`."""
        self.pay(2)
        if isinstance(function, Named) and function.name in BUILTINS:
            result = BUILTINS[function.name](self, *args, **kwargs)
            return result if function.name in builtins.FETCHES else self.made(result)
        match (function.kind, function.parts) if isinstance(function, Record) else None:
            case "method", [whole, str(name)]:
                return methods.call(self, whole, name, *args, **kwargs)
            case "method", [str(name)]:
                return methods.call(self, args[0], name, *args[1:], **kwargs)
            case "function", [str(key), dict(defaults), *scopes]:
                if key not in self.codes or not all(isinstance(each, dict) for each in scopes):
                    raise unknown_code()
                own = self.made(bind(code := self.codes[key], defaults, args, kwargs))
                self.pay(len(scopes))
                if code.signature.named_rest:
                    self.made(own[code.signature.named_rest])
                return Frame(code, (own, *scopes))
        return self.scope.invoke(function, args, kwargs)

    def call(self, function: Value, /, *args: Value, **kwargs: Value) -> Value:
        result = self.begin_call(function, args, kwargs)
        if isinstance(result, Request):
            return self.scope.meet(result, ())
        return self.run([result], may_stop=False) if isinstance(result, Frame) else result

    def generate(self, generator: Record) -> Value:
        """The next item of a generator expression, or `END`."""
        if not generator.parts:
            return END
        frames = [Frame.thawed(generator.parts, self.codes)]
        self.pay(4)
        self.changing(generator)
        generator.parts.clear()
        item = self.run(frames, may_stop=False)
        generator.parts += frames[0].frozen() if frames else []
        return item if frames else END

    def blamed(self, raised: Exception) -> Failure:
        """An error that nothing caught, in words."""
        error, node, line = self._trouble
        is_known = error is error_of(raised)
        found = failure(excerpt(node) if is_known else "...", raised)
        found.line = line if is_known else 0
        return found

    def run(self, frames: list[Frame], *, may_stop: bool) -> Value:
        """The first frame's result, or a `Request` if it `may_stop`. Raises `Invalid`, or one of `FAILURES`.

        To go on after a request, put its result on the last frame's stack and run the frames again.
        """
        self._runs.append(frames)
        try:
            while True:
                try:
                    return self._steps(frames, may_stop=may_stop)
                except RecursionError:
                    raise _too_deep() from None
                except Invalid as error:
                    error.line = error.line or self._line()
                    raise
                except FAILURES as raised:
                    self.unwind(frames, raised)
        finally:
            self._runs.pop()

    def _steps(self, frames: list[Frame], *, may_stop: bool) -> Value:
        while True:
            if len(frames) > DEEPEST_CALL or len(self._runs) > _DEEPEST_NESTING:
                raise _too_deep()
            frame, signal = frames[-1], None
            steps = frame.code.steps
            while signal is None:
                name, argument = steps[frame.at]
                frame.at += 1
                self.left -= 1
                if self.left < 0:
                    self.pay(0)
                signal = STEPS[name](self, frame, argument)
            if signal is RETURN:
                result = frame.stack.pop()
                frames.pop()
                if not frames:
                    return result
                frames[-1].stack.append(result)
            elif signal is YIELD:
                return frame.stack.pop()
            elif isinstance(signal, Frame):
                frames.append(signal)
            elif may_stop:
                return signal
            else:
                assert isinstance(signal, Request)
                self.scope.meet(signal, frame.scopes)
                frame.stack.append(None)

    def _may_catch(self) -> bool:
        return any(frame.handler for run in self._runs for frame in run)

    def _line(self) -> int:
        frames = (frame for run in reversed(self._runs) for frame in reversed(run) if frame.code.has_lines)
        return next((getattr(each.code.origins[each.at - 1].node, "lineno", 0) for each in frames), 0)

    def unwind(self, frames: list[Frame], raised: Exception) -> None:
        """Go to the nearest `except` or `finally`, or else raise the error again."""
        self.pay(20)
        if (error := error_of(raised)) is not self._trouble[0]:
            self._trouble = error, frames[-1].code.origins[frames[-1].at - 1].node, self._line()
        while frames:
            frame = frames[-1]
            if handler := frame.handler:
                frame.at, frame.stack = handler.at, [error]
                return
            frames.pop()
        raise Raised(error)


def _too_deep() -> PastLimit:
    return PastLimit(
        message("functions call each other past the limit of {limit} levels", limit=DEEPEST_CALL)
    )
