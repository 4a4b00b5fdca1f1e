"""The settings in force, how they are stored, and the rows that a page of settings is made of."""
