"""The siege's steps. A stored game holds its files as text, so each is made to say what it then meant."""

import csv
import re
from unicodedata import normalize

from fission.core.problems import Report
from fission.files.toml_files import TomlFile
from fission.session.migrations.chain import Data, ModeSteps

_FIGURES, _TERMS = "edition-2.toml", "\n[terms]\n"
#: Until version 3, a note could be hit after the next of its lane was due.
_OLD_TERMS = f"{_TERMS}next_note_cuts_off = false\n"

_CHART, _WAVES = ["lane0", "lane1", "lane2", "lane3", "beat"], ["type", "wait", "repeat"]
_SYNONYMS = {
    **dict.fromkeys(["count", "amount", "number", "quantity", "repeats", "times", "数量"], "repeat"),
    **dict.fromkeys(["delay", "interval", "gap", "间隔"], "wait"),
    **dict.fromkeys(["enemy", "enemytype", "kind", "类型"], "type"),
    **dict.fromkeys(["beats", "拍"], "beat"),
}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


def _split(line: str, delimiter: str) -> list[str]:
    return (
        line.split() if delimiter == " " else next(csv.reader([line.replace("\r", " ")], delimiter=delimiter))
    )


def _order(header: str, form: list[str]) -> tuple[str, list[int]] | None:
    """The delimiter and the columns' places, if version 2 followed this header. It passed over units."""
    for delimiter in ";,\t ":
        names = [re.sub(r"\(.*\)|[\W_]", "", cell).casefold() for cell in _split(header, delimiter)]
        if "lane4" in names and "lane0" not in names:
            names = [{f"lane{n + 1}": f"lane{n}" for n in range(4)}.get(name, name) for name in names]
        names = [
            meant if (meant := _SYNONYMS.get(name)) in form and meant not in names else name for name in names
        ]
        if all(names.count(name) == 1 for name in form):
            plain = names[: len(form)] == form and not any(names[len(form) :])
            return None if plain else (delimiter, [names.index(name) for name in form])
    return None


def _by_position(line: str, width: int) -> list[str]:
    if len(line.split()) < width == len(tabbed := line.split("\t")) and "" in tabbed:
        return tabbed
    line = line.strip()
    cells = re.split(r"\s*;\s*|\s+", line.rstrip("; \t"))
    if ";" not in line and (len(cells) != width or any(cell.strip(",") != cell for cell in cells)):
        return re.findall(r'"[^"]*"|[^\s,]+|(?<![^,])(?=,)', re.sub(r",\s+(?=,)", ",", line.rstrip(", \t")))
    return cells


def _plain_rows(text: str, form: list[str]) -> str:
    """A table as the bare numbers that version 2 made of it, each row on its own line as before."""
    bare = re.sub("#.*", "", text)
    if not re.search(r"[^\d. \n-]" + r"|\.\d{3} *$" * (form == _WAVES), bare, re.MULTILINE):
        return text
    rows, order, started = [], None, False
    for whole in normalize("NFKC", text).replace("−", "-").split("\n"):
        line, cells = whole[:2000].partition("#")[0].rstrip().lstrip(" ")[:500], []
        if line.strip(',;" \t') and order:
            found = _split(line, order[0])
            cells = ["".join(found[place : place + 1]) for place in order[1]]
        elif line.strip(',;" \t') and (started or not (order := _order(line, form))):
            cells = _by_position(line, len(form))
        cells = [cell.strip('" \t').replace(",", ".") or "0" for cell in cells]
        is_row = len(cells) == len(form) and all(map(_NUMBER.fullmatch, cells))
        started = started or is_row
        rows.append(re.sub(r"(\.\d{3})\b", r"\g<1>0", " ".join(cells)) if is_row else "")
    return "\n".join(rows)


def _content_to_3(pack: Data) -> None:
    files = pack["files"]
    if _FIGURES in files:
        files[_FIGURES] = files[_FIGURES].replace(_TERMS, _OLD_TERMS, 1)
    if "stage.toml" in files:
        index = TomlFile(files["stage.toml"], Report("stage.toml")).table
        tables = {index.get("chart"): _CHART, index.get("hard_chart"): _CHART, index.get("waves"): _WAVES}
        files |= {name: _plain_rows(files[name], form) for name, form in tables.items() if name in files}
    elif "chart.qua" in files:  # a mine was a note, and the scratch lane was left out
        unread = r"(?i)\b(Type|HasScratchKey)(?=[\"']?\s*:\s*[\"']?(mine|true|1)\b)"
        files["chart.qua"] = re.sub(unread, r"Unread\1", files["chart.qua"])


def as_released(pack: Data) -> Data:
    """A built-in pack without the figure that the step wrote, as its release had it."""
    files = pack["files"]
    if _FIGURES not in files:
        return pack
    return pack | {"files": files | {_FIGURES: files[_FIGURES].replace(_OLD_TERMS, _TERMS, 1)}}


TO_3 = ModeSteps(content=_content_to_3)
