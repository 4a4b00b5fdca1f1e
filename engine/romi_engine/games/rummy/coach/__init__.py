"""What the solver can teach: hints, the review of a game, puzzles and the tutorial's lessons."""
