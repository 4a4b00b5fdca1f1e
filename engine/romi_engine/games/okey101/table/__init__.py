"""The presenter of 101 Okey, and what it needs to turn gestures into steps and views into pictures."""
