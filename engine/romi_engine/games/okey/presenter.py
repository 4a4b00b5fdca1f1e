"""Okey's presenter: it keeps each person's rack, and says what a click or a drop on each place does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from romi_engine.core.model import Outcome
from romi_engine.core.picture import GLIDING, POOL, Answer, CommandState, Cue, GameResult, Glow, Motion
from romi_engine.core.presenter import Mode, Presenter, Screen
from romi_engine.core.rack import Rack, Reach
from romi_engine.core.script import Frame
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.core.translation import Translator, sentences
from . import reactions, words
from .hands import Rules, without
from .match import is_under_way
from .moves import Discard, Draw, Finish, Show, Take
from .options import SEATS
from .picture import DECK_TOP, LEFT, NEAR, SOURCES, Middle, OkeyPicture, Pile, Place
from .rack import SMALL_COLUMNS, Arranger, by_melds, by_pairs, by_runs, in_pairs
from .sliding import COLUMNS, Aim, landed
from .view import View
from .workspace import dump_workspace, load_workspace

_FLIGHT, _DEAL_GAP = 0.4, 0.012
_RESTS = {Draw: 0.45, Take: 0.8, Discard: 0.5, Finish: 1.0, Show: 2.0}
"""Seconds at normal speed."""
_ORDERS = "sort_by_runs", "sort_by_pairs", "arrange", "arrange_pairs"


class OkeyPresenter(Presenter[View, OkeyPicture]):
    """Okey's presenter. `near` is the last viewer's seat, at the bottom.

    An `expert` is shown no crown on an okey, and is not told that a hand is finished.
    """

    def __init__(self, tr: Translator, mode: Mode, screen: Screen[OkeyPicture]) -> None:
        super().__init__(tr, mode, screen)
        self.near = 0
        self.arrangers: dict[int, Arranger] = {}
        self.expert = False
        self.selection: Tiles = ()
        self._spread: Pile | None = None
        self._swapped_with: Tile | None = None
        self._left_over: Tiles = ()
        self._aim: Aim | None = None
        self._leaving: Tile | None = None
        self._new: Tile | None = None
        self._racks_before: Mapping[int, Rack] = {}
        """An open rack stays as it was while its computer seems to think."""

    @property
    def own(self) -> View:
        """The game as it stands, from the near seat."""
        view: View = self.link.view(self.near)
        return view

    @property
    def arranger(self) -> Arranger | None:
        """The rack that the player may touch."""
        return None if self.viewer is None or self.paused else self.arrangers[self.viewer]

    @property
    def lifted(self) -> Tile | None:
        """The tile that Discard or Finish would part with, which is a selection of one."""
        return self.selection[0] if len(self.selection) == 1 else None

    @property
    def is_mid_match(self) -> bool:
        return is_under_way(self.own)

    def workspace(self) -> object:
        return dump_workspace(self.arrangers)

    def result(self, outcome: Outcome) -> GameResult:
        return words.result(self.tr, self.link, self.own)

    def show_moment(self, near: int, lit: Tiles) -> None:
        """Jump to the moment to which the link of a review has been wound."""
        self.near, self._leaving = near, None
        self.seen = self.own
        for seat in self.arrangers:
            self._follow_rack(seat)
        self.lit = frozenset(lit)
        self.redraw(Motion(source=POOL))

    # Moving tiles.

    def click(self, place: Place | None) -> None:
        tr, arranger, self._swapped_with = self.tr, self.arranger, None
        self.look_through(None)
        if isinstance(place, int) or place is None:
            tile = arranger.tile_in(place) if arranger and place is not None else None
            if self.selection and place is not None and tile not in self.selection:
                swapped_with = tile if self.lifted else None
                self.drop(self.selection, Aim(place))
                self._swapped_with = swapped_with
            elif arranger:
                self.select([tile] if tile and not self.selection else [])
        elif place in SOURCES:
            self.take_from(place)
        elif place == Pile(NEAR) and (self.selection or (self.acting and not self.own.must_take)):
            self.discard()
        elif place is not Middle.INDICATOR:
            text = tr(
                "You may take only from the deck, or what {name} has just discarded, at the lower left."
            )
            self.refuse(text.format(name=self.name(self.own.before)))
        elif self.acting and self.own.twin_to_show:
            self.show_twin()
        else:
            text = tr("The indicator is {indicator}, so the okey is {okey}. An okey stands for any tile.")
            indicator, okey = tr.face(self.seen.indicator.face), tr.face(self.seen.rules.okey)
            self.say(text.format(indicator=indicator, okey=okey))

    def double_click(self, tile: Tile) -> None:
        """Discard the tile. The first of the two clicks may have swapped it, which is taken back."""
        if (arranger := self.arranger) and tile in arranger.rack:
            if tile == self._swapped_with:
                arranger.undo()
            self._swapped_with = None
            self.drop((tile,), Pile(NEAR))

    def select(self, tiles: Iterable[Tile]) -> None:
        """Lift just these tiles of the rack."""
        chosen = set(tiles)
        selection = (
            tuple(tile for tile in self.arranger.rack.tiles if tile in chosen) if self.arranger else ()
        )
        if selection != self.selection:
            self.selection, self._left_over = selection, ()
            self.sound(Cue.LIFT if selection else Cue.PLACE)
            self.say("")
            self.redraw(Motion(0.1))

    def toggle(self, tile: Tile) -> None:
        self.select(set(self.selection) ^ {tile})

    def grab(self, tile: Tile, reach: Reach = Reach.ONE) -> Tiles:
        """The tiles of the rack that are picked up with this one."""
        if (arranger := self.arranger) is None or tile not in arranger.rack:
            return ()
        return (
            self.selection if tile in self.selection and reach is Reach.ONE else arranger.reached(tile, reach)
        )

    def drop(self, tiles: Tiles, goal: Aim | Pile | Middle | None) -> None:
        """Rack tiles move on the rack. One is discarded on the player's pile, or finishes in the middle."""
        if isinstance(goal, Aim):
            self._rearrange(lambda arranger: arranger.lay(landed(arranger.rack, tiles, goal)))
            return
        self.selection = tiles if goal else ()
        if goal == Pile(NEAR):
            self.discard()
        elif isinstance(goal, Middle):
            self.finish()
        elif goal:
            self.refuse(self.tr("Your own discards go on the pile at the lower right."))
        self.redraw()

    def turn_over(self, tile: Tile) -> None:
        """Turn an okey of the rack face down, as players do to keep it in mind, or face up again."""
        if self.seen.rules.is_okey(tile):
            self._turn_over({tile})
        else:
            self.refuse(self.tr("Only an okey can be turned face down."))

    def look_through(self, pile: Pile | None) -> None:
        """Spread a pile out on the table. Asking for the same one again, or for none, gathers it up."""
        spread = None if pile == self._spread else pile
        if spread == self._spread:
            return
        self._spread = spread
        if spread:
            seat = (self.near + spread.side) % SEATS
            name = "" if seat == self.viewer else self.name(seat)
            self.screen.announce(words.discards_text(self.tr, name, self.seen.piles[seat]))
        self.sound(Cue.LIFT if spread else Cue.PLACE)
        self.redraw()

    def take_from(self, source: Place, aim: Aim | None = None) -> None:
        """`aim` is where on the rack the tile was dropped, if it was dragged."""
        # Nobody takes a tile before they have seen the discard that they could have had.
        if self.link.due == self.viewer and self.end_thinking():
            return
        self.catch_up()
        if reason := self.why_not_take():
            self.refuse(reason)
        else:
            self._aim = aim
            self.submit(Draw() if source is Middle.DECK else Take())

    def why_not_take(self) -> str:
        if not self.acting:
            return self.why_not_now()
        if (view := self.own).must_take:
            return ""
        if view.is_opening:
            return self.tr("You open the hand with 15 tiles: discard one, without taking.")
        return self.tr("You have taken a tile already. Now discard one.")

    # Commands.

    def commands(self) -> Mapping[str, CommandState]:
        arranger, over = self.arranger, self.seen.outcome is not None
        # The moves stay enabled out of turn, so that they can say why they do nothing.
        may_try = not (over or self.is_open or self.paused)
        return {
            **dict.fromkeys(("draw", "take"), CommandState(may_try, self.why_not_take())),
            **dict.fromkeys(("discard", "finish"), CommandState(may_try, self._why_not_part())),
            **dict.fromkeys(_ORDERS, CommandState(arranger is not None)),
            # An expert would learn from a dimmed command whether the rack has an okey.
            "turn_okeys": CommandState(bool(arranger and (self.expert or self._own_okeys()))),
            "next_pile": CommandState(not self.paused),
            "undo": CommandState(arranger is not None and arranger.can_undo),
            "redo": CommandState(arranger is not None and arranger.can_redo),
            "show_twin": CommandState(self.acting and self.own.twin_to_show is not None),
            "show_result": CommandState(over and self.mode.shows_result),
        }

    def draw(self) -> None:
        self.take_from(Middle.DECK)

    def take(self) -> None:
        self.take_from(Pile(LEFT))

    def discard(self) -> None:
        if (tile := self._tile_to_part_with()) is None:
            return
        tr, view = self.tr, self.own
        anyway = Answer(tr("Discard anyway"), partial(self.submit, Discard(tile)))
        is_okey = view.rules.is_okey(tile)
        warning = tr("An okey stands for any tile, and {name} could take it.").format(
            name=self.name(view.after)
        )
        if not self.expert and (outs := view.rules.finishes(view.rack)):
            out = tile if tile in outs else outs[0]
            text = tr("You can win now, by putting out {tile}. A discard never wins the hand.")
            answers = [Answer(tr("Finish"), partial(self.submit, Finish(out))), anyway, Answer(tr("Cancel"))]
            text = sentences(text.format(tile=tr.tile_name(out.face)), warning if is_okey else "")
            self._ask(tr("Throw away a finish?"), text, answers, view.rack)
        elif is_okey:
            self._ask(tr("Throw away an okey?"), warning, [Answer(tr("Keep it")), anyway], view.rack)
        else:
            self.submit(Discard(tile))

    def finish(self) -> None:
        if (tile := self._tile_to_part_with()) is None:
            return
        view = self.own
        if fault := view.rules.judge(without(view.rack, tile)):
            self._left_over = fault.tiles
            self.refuse(words.fault_text(self.tr, fault, view.rules.okey))
            self.redraw()
        else:
            self.submit(Finish(tile))

    def show_twin(self) -> None:
        self.submit(Show())

    def sort_by_runs(self) -> None:
        self._sort(by_runs)

    def sort_by_pairs(self) -> None:
        self._sort(by_pairs)

    def arrange(self) -> None:
        if self.arranger and not self.seen.rules.arrange(self.arranger.rack.tiles).melds:
            self._sort(by_runs)
            self.say(self.tr("You have no meld yet."))
        else:
            self._sort(by_melds)

    def arrange_pairs(self) -> None:
        self._sort(in_pairs)

    def turn_okeys(self) -> None:
        if okeys := self._own_okeys():
            self._turn_over(okeys)
        else:
            self.refuse(self.tr("You have no okey to turn face down."))

    def next_pile(self) -> None:
        """Look through the piles in turn, starting with the one that may be taken from."""
        side = LEFT if self._spread is None else self._spread.side - 1
        self.look_through(Pile(side) if side >= NEAR else None)

    def undo(self) -> None:
        self._rearrange(Arranger.undo)

    def redo(self) -> None:
        self._rearrange(Arranger.redo)

    def _sort(self, order: Callable[[Tiles, Rules], Rack]) -> None:
        self._rearrange(lambda arranger: arranger.lay(order(arranger.rack.tiles, self.seen.rules)))

    def _own_okeys(self) -> set[Tile]:
        return set(filter(self.seen.rules.is_okey, self.arranger.rack.tiles if self.arranger else ()))

    def _turn_over(self, tiles: set[Tile]) -> None:
        if arranger := self.arranger:
            down = arranger.face_down
            arranger.face_down = down - tiles if tiles <= down else down | tiles
            self.sound(Cue.PLACE)
            self.screen.announce(self.tr("face up") if tiles <= down else self.tr("face down"))
            self.redraw()
            self.changed.emit()

    def _rearrange(self, change: Callable[[Arranger], object]) -> None:
        if arranger := self.arranger:
            self.drop_input()
            change(arranger)
            self.selection, self._swapped_with = (), None
            self.sound(Cue.PLACE)
            self.screen.announce(self.tr.tiles(arranger.rack.tiles))
            if not self._left_over:
                self.say("")
            self.redraw()
            self.changed.emit()

    def _why_not_part(self) -> str:
        if not self.acting:
            return self.why_not_now()
        if self.own.must_take:
            return self.tr("Take a tile first: from the deck, or from the pile at the lower left.")
        if len(self.selection) > 1:
            return self.tr("Several tiles are selected. Select just the one that you want to part with.")
        select = self.tr("Select a tile first: click the one that you want to part with.")
        return "" if self.lifted else select

    def _tile_to_part_with(self) -> Tile | None:
        self.catch_up()
        if reason := self._why_not_part():
            self.refuse(reason)
        return None if reason else self.lifted

    def _would_finish(self) -> bool:
        """Whether the player is to be told that the lifted tile finishes the hand."""
        view = self.own
        return (
            self.lifted is not None
            and not self.expert
            and view.rules.is_whole(without(view.rack, self.lifted))
        )

    # The flow of turns.

    def _set_out(self, workspace: object) -> None:
        link, (stored, face_down) = self.link, load_workspace(workspace)
        self.near = next((seat for seat in (link.due, *link.people) if seat in link.people), 0) or 0
        self.seen, self.arrangers = self.own, {}
        for seat in link.people or range(SEATS):
            rack = stored.get(seat) or by_runs(link.view(seat).rack, self.seen.rules)
            self.arrangers[seat] = Arranger(rack, filter(self.seen.rules.is_okey, face_down))
            self._follow_rack(seat)
        self._leaving = self._new = self._spread = None
        self._racks_before = {}

    def _follow_rack(self, seat: int) -> None:
        """Bring the seat's rack up to date, if it is kept here, and note the tile that has come to it."""
        self._new, self.lit = None, frozenset()
        if arranger := self.arrangers.get(seat):
            tiles = self.link.view(seat).rack
            self._new = next((tile for tile in tiles if tile not in arranger.rack), None)
            arranger.hold(tiles, self._aim)
            if self.is_open:
                arranger.rack = self._laid_out(seat, tiles)
            self._let_go()

    def _let_go(self) -> None:
        self.selection, self._left_over, self._aim = (), (), None

    def _begin_turn(self, seat: int) -> None:
        self.near = seat
        tr, past = self.tr, next(iter(self.own.history[-1:]), None)
        if past is None or past.seat != seat:
            self.sound(Cue.TURN)
        elif isinstance(past.move, Show):
            self.say(words.own_move_text(tr, past))
        else:
            text = tr("You have taken {tile}.")
            self.say(text.format(tile=tr.tile_name(self._new.face)) if self._new else "")

    def _next_step(self) -> str:
        own = self.own
        if len(self.selection) > 1:
            return self.tr("Click a place on the rack to move these tiles there.")
        if self.arrow:
            return self.tr("Follow the arrow, or press Hint to have it done.")
        before = self.name(own.before)
        step = words.next_step(self.tr, own, before, self.lifted, self._would_finish(), not self.expert)
        is_begun = self.lifted or any(past.seat == own.seat for past in own.history[-1:])
        return sentences("" if is_begun else self._your_turn(), step)

    def _how_to_go_on(self) -> str:
        return self.tr("Press New hand to play again.")

    def _deal_frame(self, pace: float) -> Frame:
        motion = Motion(_FLIGHT * pace, POOL, _DEAL_GAP * pace, afresh=True)
        return Frame(partial(self.redraw, motion), (_FLIGHT + 64 * _DEAL_GAP) * pace)

    def _move_frames(self, seat: int) -> Sequence[Frame]:
        view, own = self.link.view(self.seen.seat), seat in self.link.people
        # A person waits for nothing but the moves of others.
        rest = 0 if own and view.turn == seat else _FLIGHT if own else _RESTS[type(view.history[-1].move)]
        if seat == self.viewer:
            self.drop_input()  # A host moves for a player who is away, whatever they hold.
        dragged = seat == self.viewer and self._aim is not None
        self._racks_before = {seat: self.arrangers[seat].rack} if self.is_open else {}
        self._follow_rack(seat)
        frames = [Frame(partial(self._show_past_move, view, self._new, dragged), rest * self.pace)]
        if self.mode is Mode.DEMO and view.turn == seat and not view.outcome:
            frames.append(Frame(self.link.step))  # A step of the demo is a whole turn.
        return frames

    def _usual_thinking(self, before: View, after: View) -> float:
        return reactions.usual_thinking(after)

    def _show_past_move(self, view: View, new: Tile | None, dragged: bool) -> None:
        seat, move, tile = past = view.history[-1]
        hidden, takes = not self.shows_rack(seat), isinstance(move, Draw | Take)
        self.seen, self._leaving = view, tile if hidden and isinstance(move, Take | Show) else None
        self._racks_before = {}
        self._react(reactions.reactions(view))
        self.sound(Cue.DRAW if takes else Cue.PLACE)
        if seat == self.viewer:
            self._spread = None
        if seat != self.viewer or not takes:
            drawn = None if hidden else new
            if self.link.is_reader(seat):
                self.say(words.own_move_text(self.tr, past, drawn))
            else:
                self.say(words.move_text(self.tr, past, self.name(seat), drawn))
        motion = Motion(_FLIGHT * min(1, self.pace))
        if seat == self.viewer:
            motion = Motion(reveal=(new,) if new else ())
        if isinstance(move, Draw):
            motion = motion._replace(seconds=0 if dragged else motion.seconds, source=POOL)
        elif hidden and isinstance(move, Discard | Finish):
            motion = motion._replace(source=seat)
        self.redraw(motion)

    # The picture.

    def redraw(self, motion: Motion = GLIDING) -> None:
        if self.viewer is None:
            self._let_go()
        if (arrow := self.arrow) and not isinstance(arrow.goal, int) and arrow.tiles != self.selection:
            self.lit = frozenset()  # A hint's tile that is put down again must not go on looking selected.
        # A dropped tile stays where it fell until its move is shown, and does not fly back first.
        if not (self.acting and self.link.is_saving):
            super().redraw(motion)

    def picture(self) -> OkeyPicture:
        view = self.seen
        racks = {seat: arranger.rack for seat, arranger in self.arrangers.items() if self.shows_rack(seat)}
        racks |= self._racks_before
        if view.winning_hand and view.turn != self.viewer:
            racks[view.turn] = self._laid_out(view.turn, view.winning_hand)
        glows = dict.fromkeys(filter(None, [self._new]), Glow.OWN) | dict.fromkeys(self.lit, Glow.HINT)
        if self.acting and not self.lit:
            own = self.own
            offers = (DECK_TOP, own.offered) if own.must_take else ()
            glows |= dict.fromkeys(filter(None, (*offers, own.twin_to_show)), Glow.PLAYED)
        glows |= dict.fromkeys(self._left_over, Glow.FAULT)
        glows |= dict.fromkeys(self.selection, Glow.SELECTED)
        return OkeyPicture(
            prompt=self.prompt,
            commands=self.commands(),
            glows=glows,
            moods=self._moods(view.outcome, reactions.lasting_moods(view)),
            arrow=self.arrow,
            view=replace(view, rack=()),  # It may be the rack of a person who has handed the device on.
            near=self.near,
            playing=self._lit_seat(view.turn),
            players=self.link.players,
            notes=[self.link.seat_note(seat) for seat in range(SEATS)],
            racks={} if self.paused else racks,
            selection=self.selection,
            face_down=self.arranger.face_down if self.arranger else frozenset(),
            shows_crowns=not self.expert,
            spread=None if self.paused else self._spread,
            leaving=self._leaving,
            advised="" if self._why_not_part() else "finish" if self._would_finish() else "discard",
            hidden=self.paused,
        )

    def _laid_out(self, seat: int, tiles: Sequence[Tile]) -> Rack:
        return by_melds(tiles, self.seen.rules, COLUMNS if seat == self.near else SMALL_COLUMNS)
