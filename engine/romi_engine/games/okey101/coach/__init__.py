"""The hints, the review and the lessons of 101 Okey."""
