"""What the bundles tell each system. Building them is `start.py bundle`, which has its own smoke test."""

import configparser
import importlib
import json
import os
import plistlib
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from romi_engine.net.discovery import SERVICE

BUNDLE = Path(__file__).parents[2] / "packaging" / "bundle"


@pytest.fixture
def script(monkeypatch):
    """Imports one of the build's scripts, which find each other by their bare names."""
    monkeypatch.syspath_prepend(BUNDLE)
    return importlib.import_module


@pytest.mark.parametrize(
    "pattern", ["Qt/plugins/{}/lib{}.so", "plugins/{}/{}.dll", "Qt/plugins/{}/lib{}.dylib"]
)
def test_trimming_keeps_the_plugins_that_draw_arrows_and_ticks(script, pattern):
    plugins = {"qsvg": "imageformats", "qsvgicon": "iconengines", "qpdf": "imageformats"}
    files = [(f"PySide6/{pattern.format(kind, name)}", name, "DATA") for name, kind in plugins.items()]
    assert [entry.source for entry in script("trimming").trimmed(files)] == ["qsvg", "qsvgicon"]


def test_the_licences_hold_the_notices_of_the_code_inside_qt_and_python(script, tmp_path, monkeypatch):
    licensing = script("licensing")
    monkeypatch.setattr(licensing, "LICENCES", tmp_path / "licences.txt")
    # The tests run without PyInstaller, whose own licence this would look for.
    monkeypatch.setattr(licensing, "_packages", lambda names: ())
    licensing.write([], [])
    text = licensing.LICENCES.read_text(encoding="utf-8")
    holders = {
        "HarfBuzz": "Behdad Esfahbod",
        "PCRE2": "University of Cambridge",
        "libjpeg": "Thomas G. Lane",
        "libpng": "Glenn Randers-Pehrson",
        "libtiff": "James A. Woods",
        "libwebp": "Google Inc.",
        "XSVG": "USC/Information Sciences Institute",
        "Mersenne Twister": "Makoto Matsumoto",
        "libmpdec": "Stefan Krah",
        "expat": "Thai Open Source Software Center",
    }
    assert [name for name, holder in holders.items() if name not in text or holder not in text] == []


def test_qts_notices_are_gathered_whole_and_each_text_once(script, tmp_path):
    source = tmp_path / "qtbase-7.0.1"
    files = {
        "LICENSES/MIT.txt": "The MIT terms.",
        "src/a/COPYING": "The terms of A.",
        "src/a/qt_attribution.json": json.dumps({"Name": "A", "Copyright": "Ann", "LicenseFile": "COPYING"}),
        "src/b/qt_attribution.json": json.dumps(
            [{"Name": name, "Copyright": ["Bo", name * 3], "LicenseId": "MIT"} for name in "BC"]
        ),
        "tests/d/qt_attribution.json": json.dumps({"Name": "D", "Copyright": "Di", "LicenseId": "MIT"}),
    }
    for name, text in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text)
    assert script("notices").gathered("qt", [source]).split("\n\n\n") == [
        "These notices were taken from:\n  qtbase-7.0.1",
        "A\n-\n\nAnn\n\nThe terms of A.",
        "B\n-\n\nBo\nBBB\n\nThe MIT terms.",
        'C\n-\n\nBo\nCCC\n\nIts licence is the text given above for "B".\n',
    ]


def test_a_mac_and_the_reader_are_told_the_same_oldest_version():
    oldest = plistlib.loads((BUNDLE / "macos" / "Info.plist").read_bytes())["LSMinimumSystemVersion"]
    assert f"| macOS | {oldest} " in (BUNDLE.parents[1] / "docs" / "installing.md").read_text("utf-8")


def test_the_check_for_macos_can_be_imported_without_its_tools(monkeypatch):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert "require_qt_to_run_on" in runpy.run_path(str(BUNDLE / "oldest_macos.py"))


def test_a_mac_is_told_of_the_service_and_the_file_type():
    plist = plistlib.loads((BUNDLE / "macos" / "Info.plist").read_bytes())
    [document], [declared] = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert plist["NSBonjourServices"] == [SERVICE.removesuffix(".local.")]
    assert plist["NSLocalNetworkUsageDescription"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["romi"]


@pytest.mark.skipif(sys.platform != "linux", reason="the script is Linux's")
def test_the_menu_entry_leads_to_the_folder_whatever_its_name_and_can_be_removed(tmp_path):
    folder, data = tmp_path / 'Ayşe\'s "100%" $games', tmp_path / "data"
    shutil.copytree(BUNDLE / "linux", folder)

    def install(*words):
        env = os.environ | {"XDG_DATA_HOME": str(data)}
        subprocess.run(["sh", folder / "install.sh", *words], env=env, capture_output=True, check=True)

    install()
    entry = configparser.RawConfigParser()
    entry.read(data / "applications" / "romi.desktop", encoding="utf-8")
    quoted = re.fullmatch(r'env ROMI_DESKTOP=1 "(.*)" %f', entry["Desktop Entry"]["Exec"])[1]
    assert re.sub(r"\\\\(.)", r"\1", quoted).replace("%%", "%") == str(folder / "romi")
    assert (data / "mime" / "packages" / "romi.xml").exists()
    install("--remove")
    assert not list(data.rglob("romi.*"))


def test_the_library_for_qr_codes_brings_its_licence(script, monkeypatch):
    licensing = script("licensing")
    distribution = licensing.metadata.distribution
    # The tests run without PyInstaller, whose licence is always looked for.
    monkeypatch.setattr(
        licensing.metadata, "distribution", lambda name: distribution(name.replace("pyinstaller", "rich"))
    )
    texts = {title.split()[0]: text for title, text in licensing._packages(["segno.encoder"])}
    assert "Lars Heuer" in texts["segno"]
