"""The turn being made: which gestures are allowed, and what each does to the table and the rack."""
