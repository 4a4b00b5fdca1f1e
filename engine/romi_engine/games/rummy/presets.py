"""The sets of house rules that have a name."""

from .options import Jokers, Options

STANDARD = Options()
AS_IN_THE_BOX = Options(wait=True, frozen_computers=False, seconds=60, box_penalty=True)
TWIST = Options(jokers=Jokers.TWIST)
