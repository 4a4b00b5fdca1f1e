import msgspec
import pytest

from romi_engine.core.net_problems import NetError
from romi_engine.core.rule_fields import FieldKind
from romi_engine.core.translation import Translator
from romi_engine.games import find_game
from romi_engine.net import wire
from romi_engine.net.messages import Setup

GAMES = "romi", "okey", "okey101"
tr = Translator("en")


def options_for(name, **values):
    """What a table plays with once its form has been sent as JSON."""
    game = find_game(name)
    sent = msgspec.json.decode(msgspec.json.encode(game.form_values(tr) | values))
    setup = Setup(game=name, seats=4, level=game.levels[0], options=game.form_options(tr, sent))
    return wire.options_of(wire.checked(setup))


@pytest.mark.parametrize("name", GAMES)
def test_every_value_that_a_field_offers_reaches_the_table_and_comes_back(name):
    game = find_game(name)
    fields = {field.key: field for field in game.rule_fields(tr)}

    def values_of(field):
        return [False, True] if field.kind is FieldKind.SWITCH else [each.value for each in field.choices]

    for key, field in fields.items():
        assert game.form_values(tr)[key] in values_of(field)
        needed = {field.needs: values_of(fields[field.needs])[-1]} if field.needs else {}
        for value in values_of(field):
            asked = game.form_values(tr) | needed | {key: value}
            assert game.form_values(tr, options_for(name, **asked)) == asked


@pytest.mark.parametrize("name", GAMES)
def test_an_untouched_form_keeps_no_older_guest_away(name):
    game = find_game(name)
    assert game.version_needed(options_for(name), ()) == game.since


def test_a_field_that_does_not_apply_has_its_usual_value():
    assert options_for("okey", start=40).start == 20
    assert not options_for("romi", box_penalty=True).box_penalty


@pytest.mark.parametrize("frozen", [False, True])
def test_jokers_are_frozen_for_all_or_for_none(frozen):
    options = options_for("romi", frozen_people=frozen, frozen_computers=not frozen)
    assert (options.frozen_people, options.frozen_computers) == (frozen, frozen)


@pytest.mark.parametrize("values", [{"hands": 2}, {"hands": "3"}, {"rising": 1}, {"partners": [True]}])
def test_a_value_that_the_game_does_not_have_is_refused(values):
    with pytest.raises(NetError):
        options_for("okey101", **values)


def test_a_value_that_a_program_chose_can_be_offered_too():
    fields = {field.key: field for field in find_game("romi").rule_fields(tr)}
    assert [each.name for each in fields["seconds"].offering(tr, 7).choices[:4]] == [
        "No limit",
        "0:05",
        "0:07",
        "0:10",
    ]
    assert fields["opening"].offering(tr, 30) == fields["opening"]
