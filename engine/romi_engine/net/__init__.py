"""Network games. `docs/protocol.md` describes the messages, and `docs/server.md` the server.

A message travels from `server` (sockets) through `registry` (which table) to `table` (seats and controls) and
`round` (one game, on the host that local games use). Only `server` with its `listener` and `connection`,
`client`, `store`, `bot_pool` and `discovery` do any I/O; the rest is handed the time.
"""
