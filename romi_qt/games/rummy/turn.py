"""The ways that a person's turn ends: by a draw, by the judge's leave, or by the clock."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from romi_engine.core.notices import Notice
from romi_engine.games.rummy.editing import Restore, RevertInvalid
from romi_engine.games.rummy.judge import Fault
from romi_engine.games.rummy.moves import Draw, TimeOut
from romi_qt.games.rummy.panel import LOW_SECONDS
from romi_qt.games.rummy.words import fault_texts
from romi_qt.language import tr
from romi_qt.play.message_line import Tone
from romi_qt.sound import Cue
from romi_qt.widgets.question import Answer

if TYPE_CHECKING:
    from romi_qt.games.rummy.table import RummyTable


class TurnEnder:
    def __init__(self, table: "RummyTable") -> None:
        self._table = table
        self._last_second: int | None = None

    def draw(self) -> None:
        table = self._table
        if table.draft is None or not table.draft.table_changed:
            table.submit(Draw())
            return
        table.ask(
            tr("Put the tiles back?"),
            tr("You have changed the table. Your changes will be taken back first."),
            [Answer(table.controls.draw.text(), lambda: table.submit(Draw())), Answer(tr("Keep playing"))],
        )

    def end(self) -> None:
        table = self._table
        table.drop_input()
        if (draft := table.draft) is None:
            return
        faults = draft.faults()
        restore = Answer(tr("Restore"), lambda: table.edit(Restore()), tr("Take back the whole turn"))
        if not faults:
            table.submit(draft.play())
        elif not draft.laid:
            answers = [Answer(table.controls.draw.text(), lambda: table.submit(Draw()))]
            answers += [restore] if draft.table_changed else []
            text = tr("To end your turn, lay a tile from your rack or draw one.")
            if not table.pool_has_tiles:
                text = tr("To end your turn, lay a tile from your rack or pass.")
            table.ask(tr("You have laid no tile"), text, [*answers, Answer(tr("Keep playing"))])
        else:
            self._point_out(faults)
            answers = [Answer(tr("Modify"), tip=tr("Go on from the table as it is")), restore]
            if draft.can_revert_invalid:
                tip = tr("Take your new tiles out of the broken melds")
                answers.append(Answer(tr("Revert invalid"), lambda: table.edit(RevertInvalid()), tip))
            lines = [f"•  {text}" for text in fault_texts(faults)]
            table.ask(tr("This turn is not legal yet"), "\n".join(lines), answers)

    def validate(self) -> None:
        table = self._table
        if (draft := table.draft) is None:
            return
        if faults := [fault for fault in draft.faults() if fault.code is not Fault.NOTHING_LAID]:
            self._point_out(faults)
            return
        table.mark_faults(())
        if draft.laid:
            table.say(tr("All is well. You may end your turn."), Tone.GLAD)
        else:
            table.say(tr("All is well on the table, but you have not laid a tile yet."), Tone.GLAD)

    def tick(self) -> None:
        table, left = self._table, self._table.link.seconds_left
        if left is None:
            return
        is_new, self._last_second = ceil(left) != self._last_second, ceil(left)
        if is_new:
            table.show_panel()
        if not table.acting or (draft := table.draft) is None:
            return
        if is_new:
            table.changed.emit()
            if left <= LOW_SECONDS:
                table.sound(Cue.TICK)
            if ceil(left) == LOW_SECONDS:
                table.say(tr("Ten seconds left."), Tone.WARNING)
        if left > 0:
            return
        table.link.run_clock(False)
        if table.link.is_remote or not table.time_out_draw:
            table.say(tr("Time is up."), Tone.WARNING)
        elif not draft.rack.tiles and not draft.faults():
            table.submit(draft.play())
        else:
            table.submit(TimeOut(table.time_out_draw))

    def _point_out(self, faults: Sequence[Notice]) -> None:
        self._table.mark_faults(faults)
        texts = fault_texts(faults)
        if more := len(texts[2:]):
            texts[2:] = [tr("Other faults: {count}").format(count=more)]
        self._table.refuse(" ".join(texts))
