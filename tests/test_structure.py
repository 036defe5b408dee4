"""Rules about the source that import-linter cannot state."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module

import grimp
import pytest

from fission.files.folders import PACKAGE

FRONT_ENDS = [path for path in sorted((PACKAGE / "ui").rglob("*.py")) if "present" not in path.parts]
#: The folders of the rules, which lie below the place where a file's edition becomes a choice of parts.
RULES = ["campaign", "wasteland", "story", "dungeon", "adventure", "cave", "siege"]


def nodes_in(path, kind):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def test_no_modules_import_each_other_in_a_circle_at_run_time():
    """Imports inside functions count too."""
    graph = grimp.build_graph("fission", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


@pytest.mark.parametrize("name", ["pictures", "record_walkthroughs", "update_catalogs"])
def test_a_script_that_no_other_test_runs_still_imports(name):
    assert callable(import_module(f"scripts.{name}").main)


def test_no_front_end_reads_a_games_state():
    reads = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}"
        for path in FRONT_ENDS
        for node in nodes_in(path, ast.Attribute)
        if node.attr == "state"
    ]
    assert (reads, len(FRONT_ENDS) > 50) == ([], True)


@pytest.mark.parametrize("folder", RULES)
def test_no_rule_asks_for_an_edition(folder):
    """A view may report the edition, and nothing may test it."""
    paths = sorted((PACKAGE / folder).rglob("*.py"))
    tests = (node for path in paths for node in nodes_in(path, ast.Compare | ast.Match))
    assert ([code for code in map(ast.unparse, tests) if "edition" in code.casefold()], bool(paths)) == (
        [],
        True,
    )
