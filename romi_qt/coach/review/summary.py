"""The card with which a review begins: the plays found, the ways out missed, and the turns worth a look."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from romi_engine.core.coaching import Consequence, Finding, Moment, Reviewer
from romi_engine.core.examination import MOST_HIGHLIGHTS, Examination
from romi_engine.core.picture import Phrases
from romi_engine.core.tiles import faces_of
from romi_engine.core.translation import sentences
from romi_qt.language import later, tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Activity, GameUi
from romi_qt.play.table import TableUi
from romi_qt.theme import BAD, GOLD, GOOD, TEXT
from ..card import Card, CardLine, note, pictured, title


class Summary(Card):
    """The summary, which lies on the table. `names` has those of the reviewed seats."""

    opacity = 1.0

    def __init__(
        self,
        table: TableUi,
        ui: GameUi,
        reviewer: Reviewer,
        moments: Sequence[Moment],
        examination: Examination,
        names: Mapping[int, str],
        go_to: Callable[[int], None],
    ) -> None:
        super().__init__(table.page, lambda: table.art)
        self._ui, self._reviewer, self._moments, self._names = ui, reviewer, moments, names
        self._examination, self._go_to = examination, go_to
        self._highlights: list[tuple[int, Finding | Consequence]] = []
        self._waiting, self._is_summed_up = 0, False
        self._looks = [
            Command(
                table, partial(self._look_text, rank), partial(self._look, rank), [str(rank + 1)], "review"
            )
            for rank in range(MOST_HIGHLIGHTS)
        ]
        self._look_buttons = [CommandButton(self, command) for command in self._looks]
        self._step = Command(table, later("Step through the game"), partial(go_to, 0), ["Esc"], "next")
        self._puzzles = Command(table, self._puzzles_text, self._open_puzzles, ["P"], "puzzle")
        self._footer = CommandButton(self, self._puzzles), CommandButton(self, self._step, ButtonStyle.GOLDEN)
        self.commands = [*self._looks, self._puzzles, self._step]

    def refresh(self, is_shown: bool) -> None:
        """Bring it up to date. The keys of its turns work from anywhere in the review."""
        is_done = not self._examination.waiting
        if is_done and not self._is_summed_up:
            self._highlights, self._is_summed_up = self._examination.highlights(), True
        if is_shown:
            self._waiting = news.waiting if (news := self._ui.puzzle_news()) else 0
        for rank, (command, button) in enumerate(zip(self._looks, self._look_buttons, strict=True)):
            command.setEnabled(rank < len(self._highlights))
            command.reword()
            button.setVisible(command.isEnabled())
        self._step.setEnabled(is_shown)
        self._puzzles.setEnabled(self._waiting > 0)
        self._puzzles.reword()
        self._footer[0].setVisible(self._waiting > 0)
        self.buttons = self._footer[not self._waiting :]
        self.setVisible(is_shown)
        if is_shown:
            lines = self._lines() if is_done else [CardLine(tr("Looking through the game…"))]
            self.tell(title(tr("Summary")), *lines)

    def _lines(self) -> list[CardLine]:
        examination, lines = self._examination, []
        for seat, name in self._names.items():
            plays = examination.plays(seat)
            text = self._reviewer.plays_text(plays)
            share = plays.found / plays.offered if plays.offered else None
            lines.append(
                CardLine(f"{name} · {text}" if len(self._names) > 1 else text, bold=True, share=share)
            )
        if any(map(examination.repeats_a_miss, self._names)):
            text = tr("A play that was overlooked turn after turn counts once. Each chance to win counts.")
            lines.append(note(text))
        if count := examination.ways_out:
            lines.append(CardLine(tr("★ Missed chances to win: {count}").format(count=count), BAD))
        elif not (examination.unproved or examination.lapses):
            lines.append(CardLine(tr("No chance to win was missed."), GOOD))
        lines += [CardLine(f"● {tr.notice(lapse)}") for lapse in examination.lapses]
        if count := len(examination.unproved):
            lines.append(note(tr("Turns that could not be checked in full: {count}").format(count=count)))
        if self._highlights:
            lines.append(CardLine(tr("Worth a look"), GOLD, bold=True))
        for (index, remark), button in zip(self._highlights, self._look_buttons, strict=False):
            lines.append(self._remark_line(index, remark)._replace(button=button))
        return lines

    def _remark_line(self, index: int, remark: Finding | Consequence) -> CardLine:
        name = self._names[self._moments[index].seat] if len(self._names) > 1 else None
        if isinstance(remark, Consequence):
            return pictured(remark.words)
        verdict, colour = remark.verdict(name), BAD if remark.way_out else TEXT
        faces = faces_of(sorted(remark.tiles))
        # A lapse's verdict ends with the better move, which its tiles must not seem to picture.
        phrases: Phrases = (faces, f" {verdict}") if remark.lapse else (f"{verdict} ", faces)
        return CardLine(sentences(verdict, tr.tile_list(sorted(remark.tiles))), colour, phrases=phrases)

    def _look_text(self, rank: int) -> str:
        if rank < len(self._highlights):
            return self._reviewer.place_text(self._highlights[rank][0])
        return tr("Worth a look")

    def _look(self, rank: int) -> None:
        self._go_to(self._highlights[rank][0])

    def _puzzles_text(self) -> str:
        return tr("Solve your misses ({count})").format(count=self._waiting)

    def _open_puzzles(self) -> None:
        self._ui.activities()[Activity.OWN_PUZZLES]()
