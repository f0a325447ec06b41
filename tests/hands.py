"""Whole games, as the things and buttons that a player would pick, whatever they pick them with.

A step is a button's label, or a thing on the board as (kind, word).
"""

NEXT, END = "next", "end"
GAMES = {}
