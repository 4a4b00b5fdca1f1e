"""Romi's pages of settings: the opponents' level, the house rules and who sits in each seat."""

import dataclasses
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from romi_engine.core.characters import Character
from romi_engine.core.notation import read_faces
from romi_engine.core.translation import clock_text
from romi_engine.games import find_game
from romi_engine.games.rummy.options import FEWEST_SEATS, LONGEST_TURN, MOST_SEATS, OPENINGS, Jokers
from romi_qt.art.canvas import square
from romi_qt.art.portraits import draw_portrait
from romi_qt.art.tiles import Look
from romi_qt.language import tr
from romi_qt.preferences.atmosphere_rows import add_atmosphere
from romi_qt.preferences.page import Field, SettingsPage
from romi_qt.preferences.seats_page import SeatsPage
from romi_qt.widgets.controls import Choice, Drawing, PictureOption, draw_tiles
from .settings import RummySettings

_JOKER_PICTURES = {Jokers.NORMAL: "J J", Jokers.NONE: "", Jokers.ONE_EACH: "J", Jokers.TWIST: "J D C M"}


def _seat_count_choice(page: SettingsPage) -> Choice:
    counts = {count: str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
    return page.choice(tr("Seats"), counts, page.field(RummySettings, "seat_count"))


def _draw_character(character: Character, painter: QPainter, rect: QRectF) -> None:
    draw_portrait(painter, square(rect.center(), min(rect.width(), rect.height()) - 4), character.portrait)


class GamePage(SeatsPage):
    key, glyph, waits = "game", "tiles", True
    game, part = "romi", RummySettings

    @staticmethod
    def title() -> str:
        return tr("Romi rules")

    def build(self) -> None:
        self.section()
        self.row(tr("Seats"), tr("How many play, people and computers together."), _seat_count_choice(self))
        self.add_level()
        self.add_rules()
        self.add_own_side()

    def add_rules(self) -> None:
        self._add_melds()
        self._add_jokers()
        self.add_frozen_jokers()
        self._add_turns()

    def restore_defaults(self) -> None:
        """The seats' names and people belong to the Players page, and stay."""
        self.preferences.set(RummySettings(seats=self.preferences[RummySettings].seats))
        self.set_level(RummySettings().level)

    def add_level(self) -> None:
        self.row(tr("Level"), self._level_text, None, self.level_choice())

    def _add_melds(self) -> None:
        self.section(tr("Melds"))
        openings = {points: str(points) if points else tr("No minimum") for points in OPENINGS}
        opening = self.choice(tr("Opening"), openings, self.option("opening"))
        self.row(tr("Opening"), tr("The points that your first melds must be worth together."), None, opening)
        text = tr("In the turn that you open, you may only add new melds. Computers wait too.")
        self.switch(tr("Wait a turn after opening"), text, self.option("wait"))
        wrap = self.option("wrap")
        texts = {True: tr("A 1 may follow the 13, and ends the run."), False: tr("A run ends at 13.")}
        example = self._example(lambda: "r12 r13 r1" if wrap.read() else "r11 r12 r13")
        choice = self.choice(tr("Runs"), {False: tr("Standard"), True: "12-13-1"}, wrap)
        self.row(tr("Runs"), lambda: texts[wrap.read()], example, choice)

    def _add_jokers(self) -> None:
        self.section(tr("Jokers"))
        jokers = self.option("jokers")
        kinds = {
            Jokers.NORMAL: (tr("Normal", "jokers"), tr("Two plain jokers are shuffled in.")),
            Jokers.NONE: (tr("None", "jokers"), tr("There are only the 104 number tiles.")),
            Jokers.ONE_EACH: (tr("One each"), tr("Everyone is dealt one joker. The pool has none.")),
            Jokers.TWIST: (tr("Twist"), tr("Two each of plain, double, colour-change and mirror.")),
        }
        example = self._example(lambda: _JOKER_PICTURES[jokers.read()])
        choice = self.choice(tr("Jokers"), {kind: words[0] for kind, words in kinds.items()}, jokers)
        self.row(tr("Jokers in the game"), lambda: kinds[jokers.read()][1], example, choice)

    def add_frozen_jokers(self) -> None:
        text = tr("Frozen jokers (people)")
        self.switch(text, self.frozen_text(), self.option("frozen_people"))
        text = tr("The same rule, for computers.")
        self.switch(tr("Frozen jokers (computer)"), text, self.option("frozen_computers"))

    def _add_turns(self) -> None:
        self.section(tr("Turns"))
        title, endless, seconds = tr("Time per turn"), tr("No limit"), self.option("seconds")
        clock = self.slider(
            title, LONGEST_TURN, 5, lambda time: clock_text(time) if time else endless, seconds
        )
        self.row(title, tr("A clock for each turn, of up to 5 minutes."), None, clock)
        self.switch(tr("Time-out penalty"), self.penalty_text(), self.option("penalty"))
        text = tr(
            "When time runs out, a legal table stands, an untouched one draws a tile, and an unfinished one "
            "is put back and draws three. It needs a time per turn, and replaces the penalty above."
        )
        self.switch(tr("Time-out as in the box"), text, self.option("box_penalty"))
        text = tr("The last game's winner goes first. Otherwise the first seat is drawn by lot.")
        self.switch(tr("Winner starts"), text, self.option("winner_starts"))

    def add_own_side(self) -> None:
        self.section(tr("Your rack (these change at once)"))
        text = tr("A drawn tile goes to its place in the order. Otherwise it lands after the last tile.")
        self.switch(tr("Keep sorted"), text, self.field(RummySettings, "keep_sorted"))
        text = tr("A green plus marks each tile that fits a meld as it lies on the table.")
        self.switch(tr("Mark tiles that fit"), text, self.field(RummySettings, "marks_fits"))
        add_atmosphere(self, RummySettings)

    def frozen_text(self) -> str:
        return tr(
            "A joker on the table keeps its meaning until you replace it with that tile from your rack."
        )

    def penalty_text(self) -> str:
        return tr(
            "When time runs out, your turn is taken back and you draw a tile: two against Expert or "
            "Master. It needs a time per turn, and never applies at Beginner."
        )

    def option(self, name: str) -> Field:
        def write(value: object) -> None:
            options = dataclasses.replace(self.preferences[RummySettings].options, **{name: value})  # type: ignore[arg-type]
            self.preferences.change(RummySettings, options=options)

        return Field(lambda: getattr(self.preferences[RummySettings].options, name), write)

    def _level_text(self) -> str:
        game = self.preferences[RummySettings]
        rules = find_game(self.game)
        if {rules.same_level(it.level) for it in game.players() if it.level} - {rules.same_level(game.level)}:
            return tr("Some computers have a level of their own. Choosing here sets them all.")
        return f"{rules.computer_name(game.level, ())}: {rules.manner(tr, game.level)}"

    def _example(self, tiles: Callable[[], str]) -> Drawing:
        def draw(painter: QPainter, rect: QRectF) -> None:
            looks = [Look(face) for face in read_faces(tiles())]
            draw_tiles(painter, rect.adjusted(3, 2, -3, -4), self.preferences.art, looks or [None])

        picture = Drawing(tr("Example"), 3.1 * self.em, draw)
        picture.setFixedWidth(9 * self.em)
        return picture


class RulesPage(GamePage):
    """The house rules alone, for Custom in New game."""

    def build(self) -> None:
        self.column.setContentsMargins(0, 0, 0, 0)
        self.add_rules()


class LobbyPage(GamePage):
    """The rules of a network table, where jokers are frozen for all or for none."""

    def add_level(self) -> None:
        game, level = find_game(self.game), self.field(RummySettings, "level")
        chosen = Field(lambda: game.same_level(level.read()), self.set_level)
        cast = {each.level: PictureOption(each.name, partial(_draw_character, each), 4) for each in game.cast}

        def describe() -> str:
            return f"{game.level_names(tr)[chosen.read()]}  ·  {game.manner(tr, chosen.read())}"

        self.row(tr("Computers play like"), describe, None, self.choice(tr("Level"), cast, chosen, columns=6))

    def add_frozen_jokers(self) -> None:
        self.switch(tr("Frozen jokers"), self.frozen_text(), self.option("frozen_people"))

    def add_own_side(self) -> None:
        """The rack and the atmosphere are each player's own affair, and no rules of the table."""

    def penalty_text(self) -> str:
        return tr("When time runs out, the turn is taken back and the player draws a tile.")


class PlayersPage(SeatsPage):
    key, glyph, waits = "players", "person", True
    game, part = "romi", RummySettings

    @staticmethod
    def title() -> str:
        return tr("Romi players")

    def build(self) -> None:
        self.section()
        self.row(tr("Seats"), tr("Each is a person or a computer."), _seat_count_choice(self))
        self.add_seats(MOST_SEATS)

    def restore_defaults(self) -> None:
        usual = RummySettings()
        self.preferences.change(RummySettings, seats=usual.seats, seat_count=usual.seat_count)
