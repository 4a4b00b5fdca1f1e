"""A guest's side of a table, without Qt. A window runs it for its player, and a host for each browser."""
