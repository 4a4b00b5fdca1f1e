"""Every text has its translations, and the compiled catalogues hold them."""

import ast
import gettext
import runpy
import subprocess
from pathlib import Path
from string import Formatter

import pytest

from romi_engine.core.default_names import default_name
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import COLOURS, JOKER, NUMBERS, Face, Suit, Tile
from romi_engine.core.translation import LANGUAGES, Translator
from romi_engine.games.okey.advice import Reason
from romi_engine.games.okey.coach import reason_text
from romi_engine.games.rummy.editing.gestures import Remark
from romi_engine.games.rummy.judge import Fault
from tests.programs import find_program, require

ROOT = Path(__file__).parents[3]
TOOL = runpy.run_path(str(ROOT / "packaging" / "catalogues.py"))
each_language = pytest.mark.parametrize("language", list(LANGUAGES)[1:])


def fields(text):
    return sorted(field for _, field, _, _ in Formatter().parse(text) if field is not None)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def entries(catalogue):
    return {
        (*forms(entry.id), entry.context or ""): forms(entry.string or "") for entry in catalogue if entry.id
    }


@pytest.fixture(scope="module")
def collected():
    return set(entries(TOOL["texts_in_source"]()))


def test_every_text_of_the_source_is_collected(collected):
    """Gettext's tools miss a text that is no literal, or that stands in an f-string."""
    places = {
        "tr": slice(2),
        "later": slice(1),
        "plural": slice(2),
        "worded": slice(2, 3),
        "for_players": slice(1, 2),
    }
    written = set()
    for path in *(ROOT / "engine").rglob("*.py"), *(ROOT / "romi_qt").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", ""))
            if name in places and (texts := tuple(map(ast.literal_eval, call.args[places[name]]))):
                written.add(texts if name == "tr" and texts[1:] else (*texts, ""))
    assert written == collected


@each_language
def test_no_text_is_untranslated_and_none_is_left_over(language, collected):
    translated = {key for key, texts in entries(TOOL["read"](language)).items() if all(texts)}
    assert translated == collected, "run packaging/catalogues.py"


@each_language
def test_a_translation_fills_in_what_the_english_does(language):
    for key, texts in entries(TOOL["read"](language)).items():
        each_form = texts[0].split("|") if key[-1] == "as an object" else texts
        assert [text for text in each_form if fields(text) != fields(key[0])] == []


@each_language
def test_the_compiled_catalogue_is_up_to_date(language):
    tr = Translator(language)
    for (*english, note), texts in entries(TOOL["read"](language)).items():
        if len(english) == 1:
            assert [tr(*english, note)] == texts
        else:
            values = {name: f"{{{name}}}" for name in fields(english[0]) if name != "count"}
            filled = [text.replace("{count}", "5").replace(":object}", "}") for text in texts]
            assert tr.plural(*english, 5, **values) in filled


def test_the_template_has_every_text(collected):
    assert set(entries(TOOL["read"](None))) == collected, "run packaging/catalogues.py"


@each_language
def test_gettext_s_own_compiler_accepts_the_catalogue_and_gives_the_same_texts(
    language, pytestconfig, tmp_path
):
    msgfmt, source = require(pytestconfig, find_program("msgfmt"), "gettext"), TOOL["path_of"](language)
    subprocess.run([msgfmt, "--check", f"--output-file={tmp_path / 'romi.mo'}", source], check=True)
    with (tmp_path / "romi.mo").open("rb") as one, source.with_suffix(".mo").open("rb") as other:
        theirs, ours = (gettext.GNUTranslations(file)._catalog | {"": ""} for file in (one, other))
    assert theirs == ours


@each_language
def test_a_language_has_a_glossary_and_a_default_name_of_its_own(language):
    glossary = (TOOL["path_of"](language).parents[1] / "glossary.md").read_text(encoding="utf-8")
    assert [word for word in ("rack", "meld", "run", "indicator") if word not in glossary.lower()] == []
    assert default_name(language) != default_name("en")


def test_readers_of_two_languages_are_served_side_by_side():
    english, turkish = Translator("en"), Translator("tr")
    counts = [tr.tile_count(count) for count in (0, 1, 2) for tr in (english, turkish)]
    assert counts == ["0 tiles", "0 taş", "1 tile", "1 taş", "2 tiles", "2 taş"]


def test_a_capital_i_keeps_its_dot_only_in_turkish():
    assert [Translator(each).capitalised("iki il") for each in ("tr", "de")] == ["İki il", "Iki il"]


def test_codes_of_one_name_keep_their_own_sentences():
    tr, joker = Translator(), (Tile(JOKER),)
    assert Fault.JOKER_OWED == Remark.JOKER_OWED
    assert tr.notice(Notice(Fault.JOKER_OWED, joker)).startswith("A joker that you take must be played")
    assert tr.notice(Notice(Remark.JOKER_OWED, joker)).startswith("The joker is on your rack.")


def test_turkish_players_find_the_words_that_they_know():
    tr = Translator("tr")
    words = {
        "Draw": "Taş çek",
        "Sort by colour": "Renge göre sırala",
        "Validate": "Doğrula",
        "Clean table": "Masayı temizle",
        "Played tiles": "Oynanan taşlar",
        "Restore": "Geri yükle",
        "Modify": "Değiştir",
        "Revert invalid": "Geçersizleri geri al",
        "Undo": "Geri al",
        "Redo": "Yinele",
        "Info": "Bilgi",
        "Settings": "Ayarlar",
        "Statistics": "İstatistikler",
        "Beginner": "Başlangıç",
        "Intermediate": "Orta",
        "Expert": "Uzman",
        "Master": "Usta",
        "Opening": "Açılış",
        "No minimum": "Minimum yok",
        "Wait a turn after opening": "Açtıktan sonra bir tur bekle",
        "Winner starts": "Kazanan başlar",
        "Time-out penalty": "Süre aşımı cezası",
        "One each": "Herkes için",
        "Frozen jokers": "Dondurulmuş jokerler",
        "Colour-blind": "Renk körü",
        "High contrast": "Yüksek kontrast",
        "Monochrome": "Tek renk",
        "Night": "Gece",
        "Custom": "Özel",
        "Table surface": "Masa zemini",
        "Discard": "Taş at",
        "Finish": "Bitir",
        "Sort by runs": "Seri diz",
        "Sort by pairs": "Çift diz",
        "New hand": "Yeni el",
        "Show indicator": "Göstergeyi göster",
    }
    assert {text: tr(text) for text in words} == words


def test_a_turkish_sentence_takes_a_tile_as_its_object():
    tr = Translator("tr")
    assert " ".join(f"{tr.tile_name(Face(Suit.BLUE, number)):object}"[5:] for number in NUMBERS) == (
        "1'i 2'yi 3'ü 4'ü 5'i 6'yı 7'yi 8'i 9'u 10'u 11'i 12'yi 13'ü"
    )
    jokers = [f"{tr.tile_name(Face(suit)):Object}" for suit in Suit if suit not in COLOURS]
    assert jokers == ["Jokeri", "Çift jokeri", "Renk değiştiren jokeri", "Ayna jokeri", "Sahte okeyi"]
    why = Notice(Reason.DISCARD_LONE, (Tile(Face(Suit.YELLOW, 2)),))
    assert reason_text(tr, why).startswith("Sarı 2'yi atın: ")
    tr.suit_symbols = "heart", "triangle", "diamond", "spade"
    assert reason_text(tr, why).startswith("Üçgen 2'yi atın: ")


@pytest.mark.parametrize("symbols", [(), ("heart", "circle", "diamond", "spade")])
def test_an_english_tile_has_one_name(symbols):
    tr = Translator()
    tr.suit_symbols = symbols
    for suit in Suit:
        for face in [Face(suit, number) for number in NUMBERS] if suit in COLOURS else [Face(suit)]:
            assert f"{tr.tile_name(face)}" == f"{tr.tile_name(face):object}" == tr.face(face)


@each_language
def test_only_tiles_are_given_a_form_and_every_name_has_it(language):
    known, of_tiles = entries(TOOL["read"](language)), {"tile", "drawn", "tiles", "others", "laid"}
    of_tiles |= {"meld", "onto", "source", "at"}
    parts = [part for texts in known.values() for text in texts for part in Formatter().parse(text)]
    assert {field for _, field, form, _ in parts if form} <= of_tiles
    asked = {form.lower() for _, _, form, _ in parts if form} - {"object"}
    for (english, *_, note), (text, *_) in known.items():
        if note == "as an object" and not english.isdigit():
            assert {each.partition("=")[0] for each in text.split("|")[1:]} >= asked, english
