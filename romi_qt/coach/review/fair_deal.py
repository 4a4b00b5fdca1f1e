"""The fair-deal page: every tile of a game, in the order that was fixed before its first move."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from romi_engine.core.coaching import Moment, Reviewer
from romi_engine.core.tiles import Tiles
from romi_engine.core.translation import sentences
from romi_engine.record import Record
from romi_engine.replay import first_holders
from romi_qt.art.tiles import Look, TileArt
from romi_qt.language import tr
from romi_qt.widgets.cards import CardDialog
from romi_qt.widgets.dialogs import button, label, named
from romi_qt.widgets.layouts import Stretched, row
from romi_qt.widgets.tray import Tray, TrayTile
from .timeline import SEAT_COLOURS


class FairDeal(CardDialog):
    """The dialog that shows each seat's first rack, and the pool in the order of drawing."""

    least_size = QSize(50, 39)

    def __init__(
        self, parent: QWidget, art: TileArt, record: Record, moments: Sequence[Moment], reviewer: Reviewer
    ) -> None:
        super().__init__(parent, tr("Fair deal"))
        self._art, self._holders = art, first_holders(moments)
        racks, number = moments[0].racks, record.deal.number
        title, text = tr("Fair deal"), tr("The tiles were shuffled once, before the first move.")
        if number is not None:
            title = tr("Deal {number}").format(number=number)
            text += " " + tr("Give New game this number, under the same rules, and they come in this order.")
        seats = QGridLayout()
        for seat, (player, rack) in enumerate(zip(record.players, racks, strict=True)):
            name = label(player.name, "strong")
            name.setStyleSheet(f"color: {SEAT_COLOURS[seat]}")
            name.setFixedWidth(9 * self.em)
            tray = self._tray(player.name, tuple(sorted(rack)), 1.9)
            tray.setFixedHeight(round(3.6 * self.em))
            seats.addWidget(name, seat, 0)
            seats.addWidget(tray, seat, 1)
        heading = tr("The tiles to draw, in order")
        pool = record.deal.order[sum(map(len, racks)) :][: reviewer.pool_size()]
        self.pool = self._tray(heading, pool, 2.4)
        legend = label(tr("The bar under a tile shows who drew it. Faint tiles were not drawn."), "muted")
        footer = row(Stretched(legend), close := button(tr("Close"), self.accept))
        top = label(title, "title"), label(sentences(text, reviewer.deal_note())), seats
        bottom = label(heading, "section"), Stretched(self.pool), footer
        self.column.setSpacing(6)
        self.add(*top, *bottom)
        close.setDefault(True)

    def sizes(self) -> Iterator[QSize]:
        size = self.size_at(54)
        yield QSize(size.width(), max(size.height(), min(39 * self.em, self.room().height() - 16)))

    def _tray(self, name: str, tiles: Tiles, widest: float) -> Tray:
        seats = map(self._holders.get, tiles)
        strip = [
            TrayTile(Look(tile.face), "" if seat is None else SEAT_COLOURS[seat], faint=seat is None)
            for tile, seat in zip(tiles, seats, strict=True)
        ]
        return named(f"{name}: {tr.tiles(tiles)}", Tray(self._art, widest * self.em, [strip]))
