import pytest

from romi_engine.core.model import Player
from romi_engine.storage import Home
from romi_qt.preferences.people import People
from romi_qt.preferences.seat_portraits import portraits_for


@pytest.mark.parametrize(
    ("game", "seats", "portraits"),
    [
        ("okey", "Mehmet:easy Ada Zeynep:easy Ayşe:easy", "mehmet girl zeynep ayse"),
        ("okey", "Bo Hasan:easy Otto:normal Zeynep:easy", "cat ayse otto zeynep"),
        ("okey", "Ada Bo Rosa Deniz", "girl cat owl bead"),
        ("romi", "Ayşe:master Dalia:beginner", "ayse dalia"),
        ("romi", "A:intermediate B:intermediate Kofi:rung-4 C:hoarder", "rosa arjun kofi otto"),
        ("romi", "Bo Cem Ada", "cat owl girl"),
        ("romi", "Bo Eve", "owl cat"),
    ],
)
def test_each_seat_has_its_own_face_or_a_free_one(qapp, tmp_path, game, seats, portraits):
    people = People(Home(tmp_path))
    people.add("Ada", "girl")
    people.add("Eve", "cat")
    players = [Player(*seat.split(":")) for seat in seats.split()]
    assert portraits_for(game, players, people) == portraits.split()
