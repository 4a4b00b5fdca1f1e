"""What the editing layer tells a player about a gesture."""

from romi_engine.core.errors import RomiError
from romi_engine.core.notices import Code, worded


class Remark(Code):
    """Why a gesture was refused, or did something other than what was meant."""

    NOT_YOUR_TURN = worded("not_your_turn", "it is not your turn", "Wait for your turn.")
    NOT_AT_HAND = worded(
        "not_at_hand", "those tiles are not there to be moved", "Those tiles are no longer there."
    )
    LOCKED = worded(
        "locked",
        "{tiles} is locked until you open: you have {points} of {minimum}",
        "That meld is locked until you open. You have {points} of {minimum} points.",
    )
    LOCKED_UNTIL_MELD = worded(
        "locked_until_meld",
        "{tiles} is locked until you lay a meld of your own",
        "That meld is locked until you lay a meld of your own.",
    )
    LOCKED_THIS_TURN = worded(
        "locked_this_turn",
        "{tiles} is locked until the turn after your opening",
        "That meld is locked until the turn after your opening.",
    )
    MISFIT = worded(
        "misfit",
        "{tiles} does not fit there",
        "That would make neither a run nor a group, so it lies apart: {tiles}.",
    )
    NOT_ONE_MELD = worded(
        "not_one_meld", "{tiles} cannot be part of one meld", "These cannot be part of one meld: {tiles}."
    )
    NO_ROOM = worded("no_room", "the table has no room for {tiles}", "The table has no room for {tiles}.")
    JOKER_OWED = worded(
        "joker_owed",
        "{tiles} must be played in this turn",
        "The joker is on your rack. You must play it in this turn.",
    )
    JOKER_FROZEN = worded(
        "joker_frozen",
        "{tiles} is frozen: only a tile from the rack frees it",
        "That joker is frozen: only a tile from your rack can free it.",
    )
    JOKER_OFF_POST = worded(
        "joker_off_post",
        "the frozen {tiles} is off its post",
        "A frozen joker is off its post. It must stand for the same tile as before.",
    )
    DOUBLE_NEEDS_BOTH = worded(
        "double_needs_both",
        "taking that joker also needs {tiles} from the rack",
        "To take that double joker, you also need {tiles} on your rack.",
    )
    MIRROR_NEEDS_SIDE = worded(
        "mirror_needs_side",
        "click two tiles of a meld before {tiles}",
        "Click two tiles of a meld first, or drag the mirror joker into place.",
    )
    NOT_LAID = worded(
        "not_laid",
        "{tiles} was not laid in this turn, and stays on the table",
        "Only tiles that you laid in this turn can go back to your rack.",
    )
    FREED_A_JOKER = worded(
        "freed_a_joker",
        "{tiles} freed a joker, and comes back only by undo",
        "That tile freed a joker, so only Undo brings it back.",
    )
    NOTHING_TO_REVERT = worded(
        "nothing_to_revert",
        "no broken meld has a tile that could go back to the rack",
        "No broken meld has a tile that could go back to your rack.",
    )


class Refused(RomiError):
    """Tiles may not be lifted, or a gesture may not be made. Nothing has changed."""
