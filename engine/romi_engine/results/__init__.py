"""What finished games leave behind: statistics, ratings, History, running scores and matches."""
