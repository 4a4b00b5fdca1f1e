"""The Romi table: it keeps the turn being made, and shows it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QSizeF

from romi_engine.core.errors import InputError
from romi_engine.core.game import Outcome
from romi_engine.core.notices import Notice
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile
from romi_engine.games.rummy.editing import Draft, Gesture, Grid, Remark, Restore, Sort, ToRack
from romi_engine.games.rummy.moves import Move
from romi_engine.games.rummy.options import time_out_draw
from romi_engine.games.rummy.view import View
from romi_qt.art.tiles import Badge, Glow
from romi_qt.games.rummy import facts
from romi_qt.games.rummy.controls import Controls
from romi_qt.games.rummy.grid_geometry import rack_height
from romi_qt.games.rummy.hand import Hand
from romi_qt.games.rummy.keyboard import RummyKeyboard
from romi_qt.games.rummy.narrator import Frame, Narrator
from romi_qt.games.rummy.panel import GameFacts, Panel
from romi_qt.games.rummy.pointer import RummyPointer
from romi_qt.games.rummy.scene import Picture, RummyScene, ShownRack
from romi_qt.games.rummy.spoken import named_things
from romi_qt.games.rummy.turn import TurnEnder
from romi_qt.games.rummy.words import remark_text, rule_names
from romi_qt.games.rummy.workspace import RummyWorkspace
from romi_qt.language import tr
from romi_qt.play.commands import Command
from romi_qt.play.message_line import Tone
from romi_qt.play.page import TablePage, place
from romi_qt.play.result import Result
from romi_qt.play.script import Beat
from romi_qt.play.shell import Shell
from romi_qt.play.table import MenuItems, TableUi
from romi_qt.scene.confetti import shower
from romi_qt.scene.spoken import NameTags, announce, is_listening
from romi_qt.scene.tile_layer import GLIDE, Spot
from romi_qt.sound import Cue
from romi_qt.words import tile_names

_TURNS_LOGGED = 8


class RummyPage(TablePage):
    def rack_height(self, area: QSizeF) -> float:
        return rack_height(area)


class RummyTable(TableUi):
    """`grid` and `racks` are how things lie after the last move; `seen` is the last view that was shown."""

    def __init__(self, shell: Shell, next_game: Command) -> None:
        page = RummyPage(shell.preferences)
        self.panel = Panel(page, shell.preferences)
        super().__init__(shell, page, next_game)
        self.scene = RummyScene(page)
        self.hand = Hand(self)
        self.turn = TurnEnder(self)
        self.narrator = Narrator(self)
        self.pointer = page.view.pointer = RummyPointer(page.view, self.scene, self.hand)
        self.keyboard = page.view.keys = RummyKeyboard(self)
        self._tags = NameTags(page.view)
        self.grid = Grid.empty()
        self.racks: dict[int, Rack] = {}
        self.drawn: dict[int, frozenset[Tile]] = {}
        self.frame: Frame | None = None
        self.lit: frozenset[Tile] = frozenset()
        self.pool_has_tiles = True
        self._faulty: frozenset[Tile] = frozenset()
        self._draft: Draft | None = None
        self._drafter = 0
        self._watched: Grid | None = None
        self.controls = Controls(self)

    @property
    def draft(self) -> Draft | None:
        """The viewer's turn being made, or just their rack while others play."""
        return self._draft if self.viewer == self._drafter and not self.paused else None

    @property
    def time_out_draw(self) -> int:
        return time_out_draw(self.seen.options, self.link.players, self._level)

    def set_out(self, workspace: object) -> None:
        stored, link = RummyWorkspace.read(workspace), self.link
        self.seen: View = link.view(link.people[0] if link.people else 0)
        self.grid, self.drawn = stored.grid_for(self.seen), stored.stored_drawn()
        self._level = stored.level or self.preferences.settings.game.level
        racks, seats = stored.stored_racks(), link.people or range(len(link.players))
        tiles = {seat: link.view(seat).rack for seat in seats}
        self.racks = {seat: racks.get(seat, Rack.of(own)).holding(own) for seat, own in tiles.items()}
        self.frame, self._draft, self.lit, self._faulty = None, None, frozenset(), frozenset()
        self._watched = link.preview
        self.narrator.forget()
        self.scene.clear()
        if self.viewer is not None:
            self._start_draft(self.viewer, active=False)
        if link.due in link.people and stored.draft and stored.moves == len(self.seen.history):
            with suppress(InputError):
                self._draft = Draft.load(link.view(link.due).position, stored.draft)
                self._drafter = link.due

    def workspace(self) -> object:
        draft = self._draft if self._draft and self._draft.active else None
        moves = len(self.link.view(self._drafter).history)
        stored = RummyWorkspace(moves, level=self._level, draft=draft.dump() if draft else None)
        return stored.keep(self.grid, self.racks, self.drawn)

    @property
    def is_touched(self) -> bool:
        return self._draft is not None and self._draft.table_changed

    def deal_beats(self) -> Sequence[Beat]:
        return self.narrator.deal()

    def move_beats(self, seat: int) -> Sequence[Beat]:
        if (draft := self._draft) and draft.active and seat == self._drafter:
            played = self.link.view(seat).history[-1].laid
            self.grid = draft.grid if played else draft.resting_grid
            self.racks[seat] = draft.rack if played else draft.resting_rack
            self.lit = self._faulty = frozenset()
        beats = self.narrator.move(seat, watched=self._watched)
        self._watched = None
        if seat in self.link.people:
            self._start_draft(seat, active=False)
        return beats

    def has_news(self, seat: int) -> bool:
        return bool(self.drawn.get(seat))

    def begin_turn(self) -> None:
        assert self.viewer is not None
        if self.draft is None or not self.draft.active:
            self._start_draft(self.viewer, active=True)
            self.sound(Cue.TURN)
        self.controls.guard_turn_buttons()
        self.say(self.narrator.prompt(self.viewer))

    def drop_input(self) -> None:
        self.pointer.cancel()

    def show_preview(self) -> None:
        self.script.skip()
        self._watched = self.link.preview
        self.sound(Cue.PLACE)
        self.redraw(2 * GLIDE, self.panel.seat_spot(self.seen.turn))

    def tick(self) -> None:
        self.turn.tick()

    def menus(self) -> tuple[MenuItems, MenuItems]:
        return self.controls.menus()

    def result(self, outcome: Outcome) -> Result:
        return facts.result(self.link, outcome, self.totals)

    def celebrate(self) -> None:
        area = self.scene.grid.rect
        shower(self.page.view.scene(), self.scene.layer.animator, area, self.page.devicePixelRatioF())

    def settle(self) -> None:
        self.scene.layer.animator.finish()

    def advice(self, draft: Draft) -> str:
        return facts.advice(draft)

    def edit(self, gesture: Gesture) -> None:
        if (draft := self.draft) is None or (draft.active and self.link.is_saving):
            return
        self.drop_input()
        on_rack = isinstance(gesture, Sort) or (
            isinstance(gesture, ToRack) and all(tile in draft.rack for tile in gesture.tiles)
        )
        if not (draft.active or on_rack):
            self.refuse(self.why_not_now())
            self.redraw()
            return
        before, draft.free_placement = draft.grid, self.preferences.settings.layout.free_placement
        effect = draft.apply(gesture)
        if effect.notice and effect.refused:
            self.refuse(remark_text(effect.notice))
        else:
            self.sound(Cue.PLACE)
            if effect.notice:
                is_news = effect.notice.code is Remark.JOKER_OWED
                self.say(remark_text(effect.notice), Tone.PLAIN if is_news else Tone.WARNING)
            elif isinstance(gesture, Restore):
                self.say(tr("The table is as it was. Undo brings your attempt back."))
            elif not on_rack:
                self.say(self.advice(draft))
            made = [strip.tiles for strip in effect.grid.strips if strip.tiles not in before.table]
            announce(self.page.view, "; ".join(map(tile_names, made)) or tile_names(effect.rack.tiles))
        self._edited(draft)

    def undo(self) -> None:
        self._step_through(Draft.undo, tr("Undone."))

    def redo(self) -> None:
        self._step_through(Draft.redo, tr("Redone."))

    def submit(self, move: Move) -> None:
        if not self.acting or self.draft is None:
            return
        self.drop_input()
        self.controls.guard_turn_buttons()
        self.link.submit(self._drafter, move)

    def show_played(self) -> None:
        if (draft := self.draft) is None:
            return
        tiles = sorted(draft.laid) or self.link.view(self._drafter).laid_by_others
        self.lit = frozenset() if self.lit == frozenset(tiles) else frozenset(tiles)
        if not tiles:
            self.say(tr("Nobody has laid a tile since your last turn."))
        elif self.lit:
            text = tr("You have laid {tiles}.") if draft.laid else tr("Laid since your last turn: {tiles}.")
            self.say(text.format(tiles=tile_names(tiles)))
        self.redraw()

    def mark_faults(self, faults: Sequence[Notice]) -> None:
        self._faulty = frozenset(tile for fault in faults for tile in fault.tiles)
        self.redraw()

    def rearrange(self) -> None:
        if regions := self.page.regions:
            self.panel.unit = regions.unit
            place(self.panel, regions.panel)
            self.page.view.setAccessibleName(tr("Table and rack"))
            if self.draft:
                self.draft.free_placement = self.preferences.settings.layout.free_placement
            self.redraw(0)

    def redraw(self, seconds: float = GLIDE, source: Spot | None = None, stagger: float = 0) -> None:
        self.pool_has_tiles = self.seen.pool_size > 0
        self.show_panel()
        self.controls.refresh()
        self.scene.show(self._picture(), seconds, source, stagger)
        self.keyboard.refresh()
        if is_listening():
            self._tags.show(named_things(self.scene))

    def show_panel(self) -> None:
        view, draft, left = self.seen, self.draft, self.link.seconds_left
        opening = None
        if draft and not draft.position.opened and not view.outcome:
            opening = draft.opening_points, view.options.opening
        timed = left is not None and not view.outcome
        seconds = ceil(left or 0) if timed else None
        penalty = view.options.penalty and (self.link.is_remote or self.time_out_draw > 0)
        game = GameFacts(view.pool_size, seconds, opening, rule_names(replace(view.options, penalty=penalty)))
        seats = facts.seats(self.link, view, self.totals)
        if draft and draft.active:
            seats[self._drafter] = seats[self._drafter]._replace(tiles=len(draft.rack.tiles))
        elif self._watched:
            laid = len(self._watched.cells) - len(self.grid.cells)
            seats[view.turn] = seats[view.turn]._replace(tiles=view.rack_sizes[view.turn] - laid)
        self.panel.show_facts(seats, game)
        last_turns = () if self.paused else view.history[: -_TURNS_LOGGED - 1 : -1]
        self.panel.log.show_turns([(self.name(turn.seat), turn) for turn in last_turns])

    def _start_draft(self, seat: int, active: bool) -> None:
        position, free = self.link.view(seat).position, self.preferences.settings.layout.free_placement
        self._draft = Draft(position, self.grid, self.racks[seat], free_placement=free, active=active)
        self._drafter = seat

    def _step_through(self, step: Callable[[Draft], None], text: str) -> None:
        self.drop_input()
        if (draft := self.draft) and not (draft.active and self.link.is_saving):
            step(draft)
            self.sound(Cue.PLACE)
            self.say(text)
            self._edited(draft)

    def _edited(self, draft: Draft) -> None:
        self.lit = frozenset()
        self.racks[self._drafter] = draft.resting_rack
        if draft.active:
            self.grid = draft.resting_grid
            self.link.share(draft.grid)
        # A fault stays marked until it is mended, but a meld that is only just begun is not marked.
        lasting = (
            [fault for fault in draft.faults() if self._faulty & set(fault.tiles)] if self._faulty else []
        )
        self.mark_faults(lasting)
        self.changed.emit()

    def _picture(self) -> Picture:
        if self.paused:
            return Picture(Grid.empty(self.grid.wrap), [ShownRack(Rack())])
        draft, making = self.draft, self._draft if self._draft and self._draft.active else None
        frame = self.frame or Frame(making.grid if making else self._watched or self.grid, self.racks)
        if self.is_open:
            racks = [ShownRack(rack, self.name(seat)) for seat, rack in frame.racks.items()]
        else:
            racks = [ShownRack(draft.rack if draft else Rack())]
        glows = dict.fromkeys(self.lit, Glow.PLAYED)
        if self._watched:
            glows |= {tile: Glow.PLAYED for tile in self._watched.cells if tile not in self.grid}
        badges: dict[Tile, Badge] = {}
        for seat in self.racks if self.is_open else [self._drafter]:
            badges |= {tile: Badge.NEW for tile in self.drawn.get(seat, ()) if tile not in frame.grid}
        if draft and draft.active:
            faulty = self._faulty | draft.flagged
            glows = dict.fromkeys(draft.laid, Glow.OWN) | glows | dict.fromkeys(faulty, Glow.FAULT)
            badges |= dict.fromkeys(faulty, Badge.FAULT)
            badges |= dict.fromkeys(draft.frozen, Badge.FROZEN) | dict.fromkeys(draft.owed, Badge.OWED)
        glows |= dict.fromkeys(self.hand.selection, Glow.SELECTED)
        return Picture(frame.grid, racks, glows, badges, playable=draft is not None)
