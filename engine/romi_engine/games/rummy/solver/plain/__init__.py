"""A shorter way through the tasks of the usual game: those with only plain jokers, and no posts.

It is the same dynamic program as the general sweep, with so few kinds of run that a whole number is one step.
"""
