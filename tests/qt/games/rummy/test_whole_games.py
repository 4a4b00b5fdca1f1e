"""Games from the deal to the win, with the solver choosing the person's plays."""

import pytest

from romi_engine.games.rummy.editing.steps import plan_steps
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.options import Level, Options
from romi_engine.games.rummy.solver import solve


def play_out(romi, enter, end, draw):
    romi.wait_for_turn()
    while romi.table.link.outcome is None:
        draft, moves = romi.table.presenter.draft, len(romi.table.link.record.moves)
        best = solve(draft.position)
        for step in plan_steps(draft, best.table):
            enter(step.gesture)
        (end if best.tiles else draw)()
        assert len(romi.table.link.record.moves) > moves, romi.message
        romi.wait_for_turn()
    romi.wait(romi.table.result_card.isVisible)
    return romi.table.result_card.result


def start(romi, deal, **options):
    romi.seat(level=Level.BEGINNER, options=Options(**options))
    romi.window.game_actions.deal(deal)


@pytest.mark.parametrize("options", [{}, {"jokers": "twist", "frozen_people": True, "wrap": True}])
def test_a_whole_game_is_won_with_the_mouse_alone(romi, options):
    start(romi, 11, **options)
    result = play_out(romi, romi.enter, lambda: romi.push("End turn"), lambda: romi.push("Draw"))
    person, computer = result.standings
    assert result.title == "You win!"
    assert (person.left_over, person.score, person.total) == ((), -computer.score, -computer.score)
    assert computer.left_over
    romi.click(romi.table.result_card.next_button)
    assert not romi.table.result_card.isVisible()
    assert len(romi.rack.split()) == 14
    assert romi.table.panel.seats[0].facts.score == person.score


def test_a_whole_game_is_won_with_the_keyboard_alone(romi):
    def go_to(place):
        on_table, keyboard = isinstance(place, Cell), romi.table.keyboard
        romi.keys("PgUp" if on_table else "PgDown")
        here, there = (
            at if on_table else divmod(at, romi.scene.rack.columns) for at in (keyboard.place, place)
        )
        down, across = there[0] - here[0], there[1] - here[1]
        romi.keys(*["Down"] * down, *["Up"] * -down, *["Right"] * across, *["Left"] * -across)
        assert romi.scene.cursor.rects[0].contains(romi.scene.spot(place).rect)

    def enter(drop):
        for tile in drop.tiles:
            go_to(romi.scene.place_of(tile))
            romi.keys("S")
        go_to(romi.scene.place_of(drop.tiles[drop.grip]))
        romi.keys("Space")
        go_to(drop.cell)
        romi.keys("Space")

    start(romi, 11)
    result = play_out(romi, enter, lambda: romi.keys("Ctrl+E"), lambda: romi.keys("Ctrl+D"))
    assert result.title == "You win!"
    romi.keys("Return")
    assert romi.table.link.outcome is None


def test_the_keys_that_save_steps(romi):
    romi.stage("r7 k1", "r1 r2 r3 r4 r5 r6", cells=[(7, 0)])
    romi.keys("Right", "Return")
    assert romi.melds == ["r1 r2 r3 r4 r5 r6 r7"]
    romi.keys("Up", "Home", *["Right"] * 6, "Backspace")
    assert romi.rack == "r7 k1"
    romi.keys("Left", "Left", "Left", "Shift+Space", "Up", "Space")
    assert romi.melds == ["r4 r5 r6", "r1 r2 r3"]
    romi.keys("M", "Up", "Return")
    assert romi.cell("r6") == Cell(5, 5)


def test_the_winner_starts_even_after_a_change_of_level(romi):
    romi.seat(options=Options(winner_starts=True))
    autosave = romi.window.shell.autosave
    romi.stage("k13 k12", other="r1 r2 r3", players=autosave.dealt().players)
    romi.push("Draw")
    romi.wait(romi.table.result_card.isVisible)
    romi.seat(level=Level.MASTER)
    assert {autosave.dealt(number).replay().due for number in range(12)} == {1}
