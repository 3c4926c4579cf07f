"""Python for another process to run, after which a large Full Board's proof never ends, on any machine."""

ENDLESS_PROOFS = """
from gridwalk.puzzles.slide import schedule

def endless(board, grid, query, search=schedule._search):
    yield from search(board, grid, query)
    while len(board.rows) >= 100:
        yield schedule.WORKING

schedule._search = schedule._deduce = endless
"""
