"""Makes Full Boards by editing a walk, not a board: every cell off the walk is a wall.

editable  a walk that can be changed anywhere and stays legal, so its board is always solvable
detour    the small search for another way between two of its cells
growth    detours until the board is open enough, and ends that do not give themselves away
skeleton  a first walk that reaches every part of the board, stretched from a smaller one
solvable  the whole recipe
unique    the walk moved wherever another solution parts from it, until none does
generator all of it as the question of generating asks for it
"""

from gridwalk.puzzles.slide.generate.generator import GENERATOR

__all__ = ["GENERATOR"]
