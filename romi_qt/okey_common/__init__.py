"""The room in which both Okeys are played: its seats, its rack and all of their handling."""
