from datetime import date, timedelta
from threading import Thread

from msgspec.structs import replace

from romi_engine.core.model import never
from romi_engine.games.rummy.coach.misses import Miss, Misses
from romi_engine.games.rummy.position import Position
from romi_qt.games.rummy.coach.progress import load_misses
from tests.qt.coach.coaching import hint, own_game, solve_by_hand
from tests.qt.dialogs import texts
from tests.records import played


def miss(romi, rack, table="r4 r5 r6", tiles=1, **rules):
    return Miss.of(
        romi.window.shell.people.current.id, date.today(), Position.read(rack, table, **rules), tiles
    )


def keep(romi, *misses):
    romi.window.shell.home.save("misses", Misses(misses))


def waiting(romi):
    return romi.window.shell.ui("romi").puzzle_news().waiting


def test_the_misses_of_a_game_wait_through_a_restart_and_go_once_they_are_solved(open_window):
    romi, record = open_window(), played(3, wrap=True)
    people, ui = {0: romi.window.shell.people.current.id}, romi.window.shell.ui("romi")
    (thread := Thread(target=ui.study, args=(record, people, never))).start()
    thread.join()
    romi.window.close()
    romi = open_window()
    romi.wait_for_turn()  # A computer may have the first turn.
    before = own_game(romi)
    romi.keys("F4")
    assert "3 are waiting" in texts(romi.dialog)
    romi.keys("Return")
    for left in 2, 1, 0:
        assert romi.table.presenter.draft.position.wrap
        solve_by_hand(romi)
        assert ("Solved! All by yourself." in romi.table.card.text, waiting(romi)) == (True, left)
        romi.push("Next puzzle")
    assert not romi.dialog.own.isEnabled()
    romi.keys("Escape")
    romi.push("Back to my game")
    assert own_game(romi) == before
    assert romi.window.shell.ui("romi").study(record, people, never)[0].offered > 0
    assert waiting(romi) == 0


def test_a_lesser_play_does_not_solve_it(romi):
    keep(romi, miss(romi, "r7 r8 k2", tiles=2))
    romi.keys("Shift+F7")
    romi.click("r7")
    assert ("Lay 2 tiles" in romi.table.card.text, romi.instruction) == (True, "Left to lay: 1 tile.")
    assert waiting(romi) == 1
    romi.click("r8")
    assert (romi.message, waiting(romi)) == ("You found the play!", 0)


def test_the_rules_of_its_game_are_named_and_hold(romi):
    keep(
        romi,
        miss(
            romi,
            "r7 k12 k13 k1",
            "r4 r5 r6, y4 J y6",
            3,
            opened=False,
            opening=25,
            wait=True,
            wrap=True,
            frozen=True,
        ),
    )
    romi.keys("Shift+F7")
    rules = "Open with 25 points. Jokers stay put. 1 may follow 13. Wait a turn after opening."
    assert rules in romi.table.card.text
    romi.drag("r7", "r6")
    assert romi.message == "That meld is locked until the turn after your opening."
    solve_by_hand(romi)
    assert ("k12 k13 k1" in romi.melds, waiting(romi)) == (True, 0)


def test_one_that_is_skipped_comes_round_again(romi):
    keep(romi, miss(romi, "r7"), miss(romi, "r3"))
    romi.keys("Shift+F7")
    racks = []
    for _ in range(3):
        racks.append(romi.rack)
        romi.push("Skip")
    assert (racks, waiting(romi)) == (["r7", "r3", "r7"], 2)


def test_one_that_is_solved_with_hints_comes_back_the_next_day(romi):
    keep(romi, miss(romi, "r7 k2"))
    romi.keys("Shift+F7")
    hint(romi)
    romi.click("r7")
    assert "With hints. It comes back tomorrow" in romi.table.card.text
    romi.keys("Shift+F7")
    assert romi.dialog.text.text() == "Those that you solved with hints come back tomorrow."
    [rested] = load_misses(romi.window.shell.home).unsolved
    keep(romi, replace(rested, helped=rested.helped - timedelta(1)))
    assert waiting(romi) == 1


def test_only_the_current_persons_are_shown_with_those_that_they_took_over(romi):
    people = romi.window.shell.people
    keep(romi, replace(miss(romi, "r7"), owner="Bo"))
    romi.keys("Shift+F7")
    assert romi.dialog.text.text() == "A play that you miss in a game will wait for you here."
    romi.keys("Escape")
    people.change(lambda profiles: profiles.taking_over(people.current.id, "Bo"))
    romi.keys("Shift+F7")
    assert romi.rack == "r7"


def test_a_position_that_cannot_exist_is_dropped(romi):
    sound = miss(romi, "r7")
    keep(romi, replace(sound, table=("r4 k9",)), replace(sound, tiles=5), replace(sound, rack="?"), sound)
    romi.keys("Shift+F7")
    assert (romi.rack, load_misses(romi.window.shell.home).unsolved) == ("r7", (sound,))


def test_okey_borrows_them_and_has_no_news_of_its_own(okey):
    keep(okey, miss(okey, "r7"))
    okey.keys("Shift+F7")
    assert (okey.window.shell.side_table.miss.rack, okey.window.shell.ui("okey").puzzle_news()) == (
        "r7",
        None,
    )
