"""What the tutorial says."""

from typing import NamedTuple

from romi_engine.core.translation import Translator
from romi_engine.games.rummy.coach.lessons import Topic


class LessonWords(NamedTuple):
    """The `rule` and the `task` come first, and the `moral` once the task is done."""

    title: str
    rule: str
    task: str
    moral: str


def lesson_words(tr: Translator, topic: Topic) -> LessonWords:
    return {
        Topic.RUN: LessonWords(
            tr("Runs"),
            tr("You win by laying all your tiles in melds. A run is three or more in a row, in one colour."),
            tr("Click the red 4, 5 and 6 on your rack."),
            tr("That is a run. Tiles that you click find their own place. You can drag them too."),
        ),
        Topic.GROUP: LessonWords(
            tr("Groups"),
            tr("The other kind of meld is a group: one number, in three or four different colours."),
            tr("Lay your three nines."),
            tr("That is a group. No colour may come twice in it."),
        ),
        Topic.OPENING: LessonWords(
            tr("Opening"),
            tr("Your first play must be melds from your own rack, whose numbers add up to 30 or more."),
            tr("Lay your sevens and your blue run, and press End turn."),
            tr("21 and 12 make 33, so you have opened. From now on the whole table is yours to use."),
        ),
        Topic.DRAW: LessonWords(
            tr("Drawing"),
            tr("If you cannot lay a tile, or would rather not, you draw one. That ends your turn."),
            tr("Nothing fits here. Press Draw."),
            tr("A star marks the tile that you drew."),
        ),
        Topic.ADD: LessonWords(
            tr("Adding to a meld"),
            tr("Once you have opened, you may add to any meld, whoever laid it."),
            tr("Drag your blue 6 onto the blue run."),
            tr("Drop a tile anywhere on a meld, and it goes in where it fits."),
        ),
        Topic.SPLIT: LessonWords(
            tr("Splitting a run"),
            tr("A long run can become two, if both parts keep three tiles."),
            tr("Drag your yellow 4 onto the yellow run."),
            tr("One run became two, and each has a 4."),
        ),
        Topic.BORROW: LessonWords(
            tr("Borrowing"),
            tr("You may rearrange the table as you like, if every meld is whole when you have finished."),
            tr("Lay your two threes, and drag the red 3 from its run onto them."),
            tr("The run could spare it. Most good plays are made this way."),
        ),
        Topic.JOKER: LessonWords(
            tr("Jokers"),
            tr("A joker stands for any tile."),
            tr("Lay a run of your blue 7, the joker and your blue 9."),
            tr("The joker shows what it stands for. Left on your rack, it would cost you 30 points."),
        ),
        Topic.TAKE_JOKER: LessonWords(
            tr("Taking a joker"),
            tr("The tile that a joker stands for can take its place. You must then play the joker at once."),
            tr("Drag your blue 8 onto the joker. Then lay the joker with your elevens."),
            tr("Three tiles gone, with the help of someone else's joker."),
        ),
        Topic.VALIDATE: LessonWords(
            tr("Checking the table"),
            tr("You have laid two tiles. Is the table in order? It costs nothing to ask."),
            tr("Press Validate."),
            tr("Two tiles are too few for a meld, so they are marked in red."),
        ),
        Topic.UNDO: LessonWords(
            tr("Taking it back"),
            tr("Nothing is final until your turn ends, so try whatever you like."),
            tr("Press Undo until both tiles are back on your rack."),
            tr("All is as it was. Redo would bring your moves back."),
        ),
        Topic.GO_OUT: LessonWords(
            tr("Going out"),
            tr("The first to empty their rack wins. If you are ever stuck, press Hint."),
            tr("Lay all three tiles, and press End turn."),
            tr("You have won, and you know all that you need. Enjoy your game!"),
        ),
    }[topic]
