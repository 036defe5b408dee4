"""Writes the TypeScript types of all that the game sends to its page, so that `tsc` checks both sides."""

import json
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any, get_type_hints

from msgspec import inspect as types

from fission.story.text import Style
from fission.ui import browser
from fission.ui.browser import messages
from fission.ui.browser.tab import Page
from fission.ui.present import presenter

_PLAIN = {
    types.BoolType: "boolean",
    types.IntType: "number",
    types.FloatType: "number",
    types.StrType: "string",
    types.BytesType: "string",
    types.NoneType: "null",
}


class Declarations:
    """Each class is declared in a namespace that is named after its module, or a `view.py`'s folder."""

    def __init__(self) -> None:
        self.spaces: dict[str, dict[str, str]] = defaultdict(dict)
        self._names: dict[type, str] = {}

    def of(self, kind: Any) -> str:
        return self._spell(types.type_info(kind))

    def _spell(self, kind: types.Type) -> str:
        match kind:
            case types.StructType() | types.NamedTupleType():
                return self._name(kind)
            case types.UnionType():
                return " | ".join(map(self._spell, kind.types))
            case types.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case types.EnumType():
                return " | ".join(json.dumps(each.value) for each in kind.cls)
            case types.TupleType():
                return f"[{', '.join(map(self._spell, kind.item_types))}]"
            case types.CollectionType():
                return f"Array<{self._spell(kind.item_type)}>"
            case types.DictType():
                return f"Record<string, {self._spell(kind.value_type)}>"
            case types.Metadata():
                return self._spell(kind.type)
        return _PLAIN.get(type(kind), "unknown")

    def _name(self, kind: types.StructType | types.NamedTupleType) -> str:
        if kind.cls not in self._names:
            space = kind.cls.__module__.removesuffix(".view").rpartition(".")[2]
            name = kind.cls.__name__
            while name in self.spaces[space]:
                name += "_"
            self._names[kind.cls], self.spaces[space][name] = f"{space}.{name}", ""
            self.spaces[space][name] = self._body(kind)
        return self._names[kind.cls]

    def _body(self, kind: types.StructType | types.NamedTupleType) -> str:
        if isinstance(kind, types.NamedTupleType) or kind.array_like:
            return f"[{', '.join(f'{each.name}: {self._spell(each.type)}' for each in kind.fields)}]"
        omits = kind.cls.__struct_config__.omit_defaults
        fields = [f'{kind.tag_field}: "{kind.tag}"'] if kind.tag else []
        for each in kind.fields:
            fields.append(
                f"{each.encode_name}{'?' * (omits and not each.required)}: {self._spell(each.type)}"
            )
        return f"{{ {'; '.join(fields)} }}"


def pages(base: type = Page) -> list[Any]:
    return [each for child in base.__subclasses__() for each in (child, *pages(child))]


def main() -> None:
    vars(presenter)["Style"] = Style  # which that module names without importing it
    for module in walk_packages(browser.__path__, f"{browser.__name__}."):
        import_module(module.name)
    found = Declarations()
    views = {each.KIND: get_type_hints(each.view)["return"] for each in pages() if hasattr(each, "KIND")}
    lines = [f"export interface Views {{ {'; '.join(f'{k}: {found.of(v)}' for k, v in views.items())} }}"]
    found.of(messages.Frame)
    for union in ("Request", "Effect"):
        found.spaces["messages"][union] = found.of(getattr(messages, union))
    for space, declared in sorted(found.spaces.items()):
        lines += [f"export namespace {space} {{", *(f"  type {k} = {v};" for k, v in declared.items()), "}"]
    Path(browser.__file__).with_name("static").joinpath("types.d.ts").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
