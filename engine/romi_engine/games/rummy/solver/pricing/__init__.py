"""A lower bound on the waste that is still to come, for the tasks that take a sweep long.

Give each tile a price, so that no meld's prices add up to more than 0. Whatever melds are made, the tiles
that stay on the rack then cost at least the price of all the tiles. A linear program finds the prices that
make this bound highest. `docs/solver.md` has an example.
"""
