"""What the player's folder keeps of puzzles. Nothing here needs a table, so it is quick to load."""

from collections.abc import Mapping
from datetime import date

from romi_engine.core.coaching import Plays, PuzzleNews
from romi_engine.core.model import Stop
from romi_engine.games.rummy.coach.misses import Miss, Misses
from romi_engine.games.rummy.coach.puzzles import Progress
from romi_engine.record import Record
from romi_engine.storage import Home
from romi_qt.play.protocols import Shell

PROGRESS, MISSES = "progress", "misses"


def load_progress(home: Home) -> Progress:
    return home.load(PROGRESS, Progress) or Progress()


def load_misses(home: Home) -> Misses:
    return home.load(MISSES, Misses) or Misses()


def waiting_misses(shell: Shell) -> list[Miss]:
    return load_misses(shell.home).waiting(shell.people.current.keys, date.today())


def puzzle_news(shell: Shell) -> PuzzleNews:
    progress, today = load_progress(shell.home), date.today()
    return PuzzleNews(today in progress.days, progress.streak(today), len(waiting_misses(shell)))


def study_game(home: Home, record: Record, people: Mapping[int, str], stop: Stop) -> dict[int, Plays]:
    """Count each person's plays, and keep their misses. This runs off the window's thread."""
    from romi_engine.games.rummy.coach.study import study
    from romi_engine.replay import moments_of, turns_of

    moments, today = moments_of(record), date.today()
    studies = {
        seat: study([moments[at] for at in turns_of(record, moments, [seat])], stop) for seat in people
    }
    misses = [Miss.of(people[seat], today, *each) for seat in people for each in studies[seat].puzzles]
    if misses:
        # Two copies of Romi that share this folder may each have a seat in the same game.
        game = f"{record.id} {sorted(people)}"
        home.update(MISSES, Misses, lambda old: old.adding(game, misses))
    return {seat: each.plays for seat, each in studies.items()}
