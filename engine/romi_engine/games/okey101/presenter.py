"""The presenter of 101 Okey: opening, laying, giving back, and the questions before a penalty."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar, cast

from romi_engine.core.errors import IllegalMoveError
from romi_engine.core.faces import Moods
from romi_engine.core.model import Outcome
from romi_engine.core.notices import Notice
from romi_engine.core.picture import Answer, CommandState, Cue, GameResult, Motion, Tone
from romi_engine.core.rack import Rack
from romi_engine.core.script import Frame
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.core.translation import sentences
from romi_engine.okey_common.moves import PastMove
from romi_engine.okey_common.picture import LEFT, Goal, OnTable, Pile, Place
from romi_engine.okey_common.presenter import FLIGHT, RoomPresenter
from romi_engine.okey_common.rack import Arranger, by_pairs, by_runs
from romi_engine.okey_common.sliding import Aim
from . import marks, placing, reactions, words
from .best import most_pairs, most_points
from .laying import REFUSALS, Laying
from .laying_off import lay_off_all
from .match import is_under_way, side_totals
from .melds import Meld
from .moves import Discard, Draw, Fault, GiveBack, Lay, Move, RefusedOpening, Step, Swap, Take
from .picture import Okey101Picture
from .rack import COLUMNS, Arranged, best_to_lay, harmless_aim, laid_out, tiles_in
from .result import result
from .scoring import PENALTY
from .view import Offence, Stage, View
from .workspace import dump_workspace, load_racks, load_steps

_TILE_GAP, _LAYING_REST = 0.045, 1.1
"""In seconds at normal speed: between two tiles that another seat lays, and after the last."""


class Okey101Presenter(RoomPresenter[View, Okey101Picture]):
    """The presenter of 101 Okey. While it `assists`, it marks playable tiles and asks before a penalty."""

    columns, assists = COLUMNS, True
    rests: ClassVar = {Draw: 0.45, Take: 0.8, GiveBack: 0.8, RefusedOpening: 1.5, Discard: 0.6}
    _laid_after = 0
    """How many moves had been made when the steps that an arranger holds were laid."""

    @property
    def laying(self) -> Laying:
        """The near seat's turn, as far as it has been laid."""
        view, arranger = self.own, self.arrangers.get(self.near)
        steps = arranger.laid if arranger and len(view.history) == self._laid_after else ()
        return Laying.of(view, cast(Sequence[Step], steps))

    @property
    def lifted(self) -> Tile | None:
        """The last tile need not be selected."""
        tiles = self.arranger.rack.tiles if self.arranger else ()
        return tiles[0] if len(tiles) == 1 else super().lifted

    @property
    def is_touched(self) -> bool:
        return bool(self.laying.steps)

    @property
    def is_mid_match(self) -> bool:
        return is_under_way(self.own)

    def workspace(self) -> object:
        return dump_workspace(super().workspace(), self.own, self.laying.steps)

    def result(self, outcome: Outcome) -> GameResult:
        return result(self.tr, self.link, self.own)

    # Moving tiles.

    def click(self, place: Place | None) -> None:
        if self.selection and (isinstance(place, OnTable) or self._gives_back(self.selection, place)):
            self.look_through(None)
            self.drop(self.selection, cast(Goal, place))
        else:
            super().click(None if isinstance(place, OnTable) else place)

    def drop(self, tiles: Tiles, goal: Aim | Goal | None) -> None:
        if self._gives_back(tiles, goal):
            self.give_back()
        else:
            super().drop(tiles, goal)

    def why_not_take(self, source: Place) -> str:
        if self.acting and self.own.stage is Stage.GAVE_BACK and source == Pile(LEFT):
            return self.tr.notice(Notice(Fault.DECK_ONLY))
        return super().why_not_take(source)

    def lay(self, *steps: Step) -> None:
        """Make these steps as one for Undo, or say why not."""
        before = self.laying
        try:
            after = Laying.of(before.view, (*before.steps, *steps))
        except IllegalMoveError as error:
            self._refuse_laying(error.notices[0])
            return
        self._laid_after, self.lit = len(before.view.history), frozenset()
        self._rearrange(partial(_follow_steps, before, steps))
        opening = None if before.opening else after.opening
        self.say(words.laying_text(self.tr, steps, None, opening), Tone.GLAD)

    def _drop_on_table(self, goal: Goal) -> None:
        self.catch_up()
        laying, tiles = self.laying, self.selection
        if reason := self._why_not_play():
            self.refuse(reason)
        elif len(laying.rack) == 1 and not (isinstance(goal, OnTable) and goal.meld is not None):
            self.discard()
        elif not isinstance(goal, OnTable):
            self.refuse(self.tr("Your own discards go on the pile at the lower right."))
        elif goal.meld is None and len(tiles) == 1:
            text = self.tr("Put a single tile on a meld that it fits, or on your pile to discard it.")
            self.refuse(
                text if laying.opening else self.tr("Your own discards go on the pile at the lower right.")
            )
        else:
            groups = [
                picked for group in self._groups if (picked := tuple(it for it in group if it in tiles))
            ]
            self._choose(partial(placing.dropped, laying, groups, *goal), self._refuse_drop)

    def _gives_back(self, tiles: Tiles, goal: object) -> bool:
        return self.acting and goal == Pile(LEFT) and tiles == (self.own.taken,)

    def _choose(self, find: Callable[[], list[placing.Way]], refuse: Callable[[Notice], object]) -> None:
        """Lay the one way that there is, or ask which of several is meant."""
        try:
            ways = find()
        except IllegalMoveError as error:
            refuse(error.notices[0])
            return
        if len(ways) == 1:
            self.lay(*ways[0].steps)
            return
        tr, answers = self.tr, []
        for way in ways:
            name = ", ".join(words.meld_name(tr, meld) for meld in way.melds)
            worth = tr.plural("{count} point", "{count} points", sum(meld.points for meld in way.melds))
            answers.append(Answer(name[:1].upper() + name[1:], partial(self.lay, *way.steps), worth))
        text, about = tr("The okey could stand for more than one tile here."), ways[0].melds[0].tiles
        self._ask(tr("Which do you mean?"), text, [*answers, Answer(tr("Cancel"))], about)

    def _refuse_drop(self, fault: Notice) -> None:
        is_short = fault.code in (Fault.TOO_FEW_POINTS, Fault.TOO_FEW_PAIRS)
        self._refuse_laying(fault, self.tr("Open melds and Open pairs lay all of yours at once.") * is_short)

    def _refuse_laying(self, fault: Notice, advice: str = "") -> None:
        self.selection, self._at_fault = (), fault.tiles
        self.refuse(sentences(words.fault_text(self.tr, fault), advice))
        self.redraw()

    # Commands.

    def commands(self) -> Mapping[str, CommandState]:
        laying = self._move_command(self._why_not_play())
        return {
            **super().commands(),
            **dict.fromkeys(("open_melds", "open_pairs", "lay_off_all"), laying),
            "give_back": CommandState(self.acting and self.own.taken is not None),
        }

    def open_melds(self) -> None:
        none = self.tr("No meld lies ready. Put each side by side, with a gap after it, or press Arrange.")
        self._open(self._arranged.melds, none)

    def open_pairs(self) -> None:
        none = self.tr("No pair lies ready. Set your pairs apart, or press Arrange pairs.")
        self._open(self._arranged.pairs, none)

    def lay_off_all(self) -> None:
        if not self._may_play():
            return
        if self.laying.opening is None:
            self._refuse_laying(Notice(Fault.OPEN_FIRST))
        elif steps := lay_off_all(self.laying):
            self.lay(*steps)
        else:
            self.refuse(self.tr("There is nothing more that you can lay off."))

    def give_back(self) -> None:
        if self.own.options.coffee_house:
            text = self.tr("At this table, giving a discard back costs {points}.").format(points=PENALTY)
            self._risk(GiveBack(), self.tr("Give it back?"), text, self.tr("Give back"))
        else:
            self.submit(GiveBack())

    def discard(self) -> None:
        if (tile := self._tile_to_part_with()) is None:
            return
        tr, laying = self.tr, self.laying
        move = Discard(tile, laying.steps)
        if laying.owed:
            self._refuse_laying(Notice(Fault.TAKEN_NOT_LAID, (laying.owed,)))
        elif (offence := laying.offence_of(tile)) is None:
            self.submit(move)
        elif offence is Offence.OKEY_DISCARDED:
            text = tr("Discarding an okey costs {points}, unless it is your last tile.").format(
                points=PENALTY
            )
            self._risk(move, tr("Throw away an okey?"), text, tr("Discard anyway"))
        else:
            text = tr("This tile fits a meld on the table, so discarding it costs {points}.")
            self._risk(
                move, tr("Discard a playable tile?"), text.format(points=PENALTY), tr("Discard anyway")
            )

    def arrange(self) -> None:
        self._arrange(in_pairs=False, none=self.tr("You have no meld yet."))

    def arrange_pairs(self) -> None:
        self._arrange(in_pairs=True, none=self.tr("You have no pair yet."))

    def _arrange(self, in_pairs: bool, none: str) -> None:
        laying = self.laying
        rules, best = laying.view.rules, best_to_lay(laying, in_pairs)
        left = (by_pairs if in_pairs else by_runs)(best.left, rules, COLUMNS)
        rack = laid_out(best.lay.melds, left.tiles) if best.lay.melds else left
        self._rearrange(lambda arranger: arranger.lay(rack))
        self.say("" if best.lay.melds else none)

    def _open(self, melds: Sequence[Sequence[Meld]], none: str) -> None:
        if not self._may_play():
            return
        if not melds:
            self.refuse(none)
            return

        def refuse(fault: Notice) -> None:
            if not (self.own.charges_refusal and fault.code in REFUSALS):
                self._refuse_laying(fault)
                return
            tr, move = self.tr, RefusedOpening(Lay(tuple(best.tiles for best, *_ in melds)))
            cost = tr("At this table, a refused opening costs {points}.").format(points=PENALTY)
            self._risk(
                move, tr("Try to open?"), sentences(words.fault_text(tr, fault), cost), tr("Try anyway")
            )

        self._choose(partial(placing.as_new, self.laying, melds), refuse)

    def _may_play(self) -> bool:
        self.catch_up()
        if reason := self._why_not_play():
            self.refuse(reason)
        return not reason

    def _risk(self, move: Move, title: str, text: str, anyway: str) -> None:
        """Make a move that costs a penalty."""
        if self.assists:
            answers = [Answer(self.tr("Cancel")), Answer(anyway, partial(self.submit, move))]
            self._ask(title, text, answers, self.laying.rack)
        else:
            self.submit(move)

    @property
    def _groups(self) -> list[Tiles]:
        return self.arranger.groups if self.arranger else []

    @property
    def _arranged(self) -> Arranged:
        return Arranged.of(self._groups, self.seen.rules)

    def _advised(self, laying: Laying) -> str:
        """The command that would lay something now."""
        if self._why_not_play():
            return ""
        arranged = self._arranged
        for command, melds in ("open_melds", arranged.melds), ("open_pairs", arranged.pairs):
            with suppress(IllegalMoveError):
                if melds and placing.as_new(laying, melds):
                    return command
        return "lay_off_all" if self.assists and laying.opening and lay_off_all(laying) else ""

    # The flow of turns.

    def _set_out(self, workspace: object) -> None:
        super()._set_out(load_racks(workspace))
        self._laid_after = len(self.own.history)
        if self.near == self.link.due and self.near in self.link.people:
            for step in load_steps(workspace, self.own):
                _follow_steps(self.laying, [step], self.arrangers[self.near])

    def _follow_rack(self, seat: int) -> None:
        view, arranger = self.link.view(seat), self.arrangers.get(seat)
        has_taken = any(
            past.seat == seat and isinstance(past.move, Draw | Take) for past in view.history[-1:]
        )
        new = [tile for tile in view.rack if arranger and tile not in arranger.rack]
        if arranger and has_taken and len(new) == 1 and not (self._aim or self.is_open):
            self._aim = harmless_aim(arranger.rack, new[0], view.rules)
        super()._follow_rack(seat)
        if not has_taken:
            self._new = None  # Tiles that come back from the table are not new.

    def _step(self) -> str:
        tr, laying = self.tr, self.laying
        if len(self.selection) > 1:
            return tr("Click the table to lay these tiles, or a place on the rack to move them.")
        if not (self.selection or laying.opening or laying.view.must_take):
            if (command := self._advised(laying)) == "open_melds":
                return tr("You can open: press Open melds.")
            if command:
                return tr("You can open: press Open pairs.")
            if not (laying.owed or self._arranged.tiles):
                return tr("Set your melds apart to count them, or press Arrange. Then discard a tile.")
        return words.next_step(tr, laying, self.name(laying.view.before), self.lifted, not self.expert)

    def _why_no_more_tiles(self) -> str:
        if any(isinstance(past.move, Draw | Take) for past in self.own.history):
            return self.tr("You have taken a tile already. Now discard one.")
        return self.tr("You start the hand with 22 tiles, so you take none in this turn.")

    def _move_words(self, past: PastMove[Move], name: str | None, drawn: Tile | None) -> str:
        return words.move_text(self.tr, past, name, drawn)

    def _usual_thinking(self, before: View, after: View) -> float:
        return reactions.usual_thinking(after)

    def _move_frames(self, seat: int) -> Sequence[Frame]:
        before, view = self.seen, self.link.view(self.seen.seat)
        frames, move = list(super()._move_frames(seat)), view.history[-1].move
        if isinstance(move, Discard) and move.laying and seat not in self.link.people:
            flying = len(tiles_in(view.melds) - tiles_in(before.melds))
            seconds = (_LAYING_REST + flying * _TILE_GAP) * self.pace
            frames.insert(0, Frame(partial(self._show_laying, view, move.laying), seconds))
        if view.penalties[len(before.penalties) :] and seat not in self.link.people:
            frames.append(Frame(lambda: None, _LAYING_REST * self.pace))
        return frames

    def _show_laying(self, after: View, steps: Sequence[Step]) -> None:
        """Another seat's melds are shown before its discard."""
        before, seat = self.seen, after.history[-1].seat
        sizes = tuple(size + (at == seat) for at, size in enumerate(after.rack_sizes))
        self.seen = replace(before, melds=after.melds, openings=after.openings, rack_sizes=sizes)
        freed = tiles_in(before.melds) - tiles_in(after.melds)
        self._leaving = None if self.shows_rack(seat) else next(iter(freed), None)
        opening = after.openings[seat] if before.openings[seat] is None else None
        self._react(reactions.to_laying(seat, opening is not None))
        self.sound(Cue.DEAL if opening else Cue.PLACE)
        self.say(words.laying_text(self.tr, steps, self.name(seat), opening))
        pace = min(1, self.pace)
        self.redraw(Motion(FLIGHT * pace, seat, _TILE_GAP * pace))

    def _reactions(self, view: View) -> Moods:
        return {
            **super()._reactions(view),
            **reactions.to_penalties(view.penalties[len(self.seen.penalties) :]),
        }

    def _news(self, view: View, drawn: Tile | None) -> tuple[str, Tone]:
        past, told = view.history[-1], []
        if isinstance(past.move, Discard):
            past = past._replace(move=Discard(past.move.tile))  # The laying has been told already.
        for penalty in (penalties := view.penalties[len(self.seen.penalties) :]):
            name = None if self.link.is_reader(penalty.seat) else self.name(penalty.seat)
            told.append(words.penalty_text(self.tr, penalty, name))
        is_bad = any(penalty.seat in self.link.people for penalty in penalties)
        return sentences(self.move_text(past, drawn), *told), Tone.WARNING if is_bad else Tone.PLAIN

    # The picture.

    def picture(self) -> Okey101Picture:
        tr, view, laying = self.tr, self.seen, self.laying
        rules = " · ".join(words.option_names(tr, view.options))
        room = self._room_picture(side_totals(view), view.options.partners, rules)
        if self.arranger is None or self.viewer != self.near or view.outcome:
            return marks.public_picture(tr, room, view)
        may_play = not self._why_not_play()
        room = replace(room, advised=room.advised or self._advised(laying))
        lifted = self.lifted if may_play else None
        return marks.own_picture(tr, room, view, laying, self._arranged, lifted, self.assists)

    def _laid_out(self, seat: int, tiles: Tiles) -> Rack:
        rules, opening = self.seen.rules, self.seen.openings[seat]
        best = (most_pairs if opening and opening.in_pairs else most_points)(tiles, rules)
        left = by_runs(best.left, rules, COLUMNS).tiles
        if seat == self.near:
            return laid_out(best.lay.melds, left)
        return Rack((*(tile for meld in best.lay.melds for tile in meld), *left))


def _follow_steps(laying: Laying, steps: Sequence[Step], arranger: Arranger) -> None:
    """Take the laid tiles off the rack. An okey that is swapped lands where its tile lay."""
    slots = arranger.rack.slots
    for step in steps:
        laying = laying.then(step)
        freed = laying.rack[-1] if isinstance(step, Swap) else None
        slots = tuple(tile if tile in laying.rack or tile is None else freed for tile in slots)
    arranger.lay(Rack(slots), *steps)
