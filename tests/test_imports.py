"""No module imports itself by way of others. Late imports and those for type checking count too."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def imports_of(*packages):
    graph = grimp.build_graph(*packages, exclude_type_checking_imports=False, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_there_is_no_import_circle():
    imports = imports_of("romi_engine", "romi_qt")
    assert "romi_engine.cli.dispatch" in imports["romi_qt.main"]
    assert circle_in(imports) == []


@pytest.mark.parametrize(
    "way_back",
    [
        "from ring import first",
        "def late():\n    from . import first",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import ring.first",
    ],
    ids=["plain", "late", "for type checking"],
)
def test_a_circle_would_be_found(tmp_path, monkeypatch, way_back):
    sources = {
        "__init__": "",
        "first": "import ring.second",
        "second": "import ring.third",
        "third": way_back,
    }
    (tmp_path / "ring").mkdir()
    for name, source in sources.items():
        (tmp_path / "ring" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in(imports_of("ring"))) == {"ring.first", "ring.second", "ring.third"}
