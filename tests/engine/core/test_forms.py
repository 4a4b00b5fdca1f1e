"""Tiles in a sentence have the article, the case and the preposition that its language needs."""

import pytest

from romi_engine.core.illustration import illustrate
from romi_engine.core.notation import read_faces
from romi_engine.core.notices import Notice
from romi_engine.core.spoken import tile_text
from romi_engine.core.tiles import JOKER, Tile
from romi_engine.core.translation import LANGUAGES, Translator
from romi_engine.games.rummy.coach.purposes import Purpose, PurposeKind
from romi_engine.games.rummy.coach.shown_steps import purpose_text
from romi_engine.games.rummy.editing.gestures import ToRack
from romi_engine.games.rummy.editing.step import Step, StepKind
from romi_engine.games.rummy.words import step_text


def tiles(text):
    return tuple(map(Tile, read_faces(text)))


def spaced(text):
    return text.replace("\u00a0", " ")


def step(kind, moved, source="", onto="", at=""):
    return Step(kind, ToRack((), 0), *map(tiles, (moved, source, onto, at)))


@pytest.mark.parametrize(
    ("language", "form", "named", "expected"),
    [
        ("nl", "object", "r8", "de rode 8"),
        ("nl", "Object", "r4 r5 r6 J", "De rode 4, 5 en 6 en de joker"),
        ("de", "object", "r7 b7 J", "die rote 7, die blaue 7 und den Joker"),
        ("de", "dative", "r7 b7 J", "der roten 7, der blauen 7 und dem Joker"),
        ("de", "dative", "k1 k2 J J", "der schwarzen 1 und 2 und den 2 Jokern"),
        ("fr", "of", "y4 y5 y9", "des 4 et 5 jaunes et du 9 jaune"),
        ("fr", "to", "b1 b2 b3 M", "aux 1, 2 et 3 bleus et au joker miroir"),
        ("fr", "object", "r5 r5", "le 5 rouge et le 5 rouge"),
        ("es", "to", "J", "al comodín"),
        ("es", "of", "b4 b5 D", "del 4 y 5 azules y del comodín doble"),
        ("es", "object", "", ""),
        ("tr", "object", "r4 r5 r6 J", "kırmızı 4, 5 ve 6'yı ve jokeri"),
        ("nl", "dative", "r8", "de rode 8"),
    ],
)
def test_a_list_takes_a_form(language, form, named, expected):
    assert spaced(format(Translator(language).tiles_name(tiles(named)), form)) == expected


@pytest.mark.parametrize(
    ("language", "form", "expected"),
    [
        ("nl", "object", "harten 4 en 5 en schoppen 9"),
        ("de", "dative", "Herz 4 und 5 und der Pik-9"),
        ("fr", "to", "aux 4 et 5 de cœur et au 9 de pique"),
        ("es", "of", "del 4 y 5 de corazones y del 9 de picas"),
    ],
)
def test_symbols_take_the_place_of_colours(language, form, expected):
    tr = Translator(language)
    tr.suit_symbols = "heart", "star", "diamond", "spade"
    assert spaced(format(tr.tiles_name(tiles("r4 r5 k9")), form)) == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "move red 7 from red 4 5 6 7 to the 7s"),
        ("nl", "verplaats de rode 7 van de rij (rode 4 5 6 7) naar de groep met de 7"),
        ("de", "die rote 7 aus der Reihe (Rot 4 5 6 7) nehmen und an die 7er-Gruppe anlegen"),
        ("fr", "faire passer le 7 rouge de la suite (4 5 6 7 rouges) à la série des 7"),
        ("es", "pasa el 7 rojo de la escalera (4 5 6 7 rojos) al grupo del 7"),
    ],
)
def test_a_step_names_a_run_by_its_tiles_and_a_group_by_its_number(language, expected):
    move = step(StepKind.TAKE, "r7", "r4 r5 r6 r7", "y7 b7 k7")
    assert spaced(step_text(Translator(language), move)) == expected


@pytest.mark.parametrize(
    ("onto", "expected"),
    [
        ("r5", "au 5 rouge"),
        ("r4 r5", "aux 4 et 5 rouges"),
        ("r3 r4 r5", "à la suite (3 4 5 rouges)"),
        ("y6 J b6", "à la série (6 jaune, joker, 6 bleu)"),
        ("r2 r4 r5", "aux tuiles (2 4 5 rouges)"),
    ],
)
def test_only_a_whole_meld_is_called_one(onto, expected):
    said = step_text(Translator("fr"), step(StepKind.ADD, "r6", onto=onto))
    assert spaced(said) == f"ajouter le 6 rouge {expected}"


def test_a_tile_is_taken_out_of_two_tiles_as_a_whole():
    said = step_text(Translator("de"), step(StepKind.TAKE_OUT, "b1", "b1 k1"))
    assert said == "die blaue 1 aus den Steinen (Blau 1, Schwarz 1) herausnehmen"


def test_a_purpose_and_a_joker_s_meaning_are_whole_sentences():
    purpose = Purpose(PurposeKind.FREES_FOR_RUN, tiles("J"), tiles("r4 r5 J"))
    said = spaced(purpose_text(Translator("fr"), purpose))
    assert said == "Cela libère le joker pour votre suite (4 5 rouges, joker)."
    assert tile_text(Translator("es"), JOKER, stands_for=read_faces("r6")) == "comodín, sustituye al 6 rojo"
    either = tile_text(Translator("es"), JOKER, stands_for=read_faces("r9 b9"))
    assert spaced(either) == "comodín, sustituye al 9 rojo y al 9 azul"


def test_a_picture_keeps_the_preposition_and_loses_the_article():
    move = step(StepKind.TAKE, "r7", "r4 r5 r6 r7", "y7 b7 k7")
    moved, source, onto = map(read_faces, ("r7", "r4 r5 r6 r7", "y7 b7 k7"))
    said = illustrate(Translator("es"), lambda tr: step_text(tr, move))
    assert said.phrases == ("pasa ", moved, " de ", source, " a ", onto)


@pytest.mark.parametrize(
    ("value", "expected"), [("9 fichas", "de 9 fichas"), ("{x}|y", "de {x}|y"), (9, "de 9")]
)
def test_what_is_no_name_takes_the_preposition_alone(value, expected):
    said = Translator("es").notice(Notice(StepKind.TAKE_OUT, tiles("J")), source=value)
    assert said == f"saca el comodín {expected}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_plain_text_can_fill_any_sentence(language):
    tr, values = Translator(language), dict.fromkeys(("tiles", "source", "onto", "at", "meld"), "#")
    for code in *StepKind, *PurposeKind:
        assert tr.notice(Notice(code), **values).count("#") == code.sentence.count("{")
    assert "#" in tr("Discard {tile}: it is the least likely to make a meld.").format(tile="#")
    one, many = "You rebuilt {count} meld to lay {tiles}.", "You rebuilt {count} melds to lay {tiles}."
    assert "#" in tr.plural(one, many, 12, tiles="#")
