"""Both puzzles by brute force. It shares no code with gridwalk, so that it can judge it."""

VECTORS = {"U": -1j, "R": 1, "D": 1j, "L": -1}


def _point(row, col):
    return complex(col, row)


def _read(puzzle, rows):
    """The points to visit, the fixed start or None, and the facing or 0."""
    skipped = {"frog": ".", "slide": "*"}[puzzle]
    marks = {
        _point(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != skipped
    }
    start = next((point for point, mark in marks.items() if mark in "SURDL"), None)
    return frozenset(marks), start, VECTORS.get(marks.get(start), 0)


def _visited_by(puzzle, reach, todo, here, facing, vector):
    if puzzle == "frog":
        ray = (here + vector * distance for distance in range(1, reach))
        landing = next((point for point in ray if point in todo), None)
        return [] if landing is None or vector == -facing else [landing]
    points = []
    while (here := here + vector) in todo:
        points.append(here)
    return points


def is_solution(puzzle, rows, start, moves):
    points, fixed, facing = _read(puzzle, rows)
    here = _point(*start)
    if here not in points or fixed not in (None, here):
        return False
    todo = set(points) - {here}
    for move in moves:
        visited = _visited_by(puzzle, len(rows) + len(rows[0]), todo, here, facing, VECTORS[move])
        if not visited:
            return False
        todo.difference_update(visited)
        here, facing = visited[-1], VECTORS[move]
    return not todo


def positions(puzzle, rows):
    """For every legal (start, moves): where it ends, the cells left, and whether it can be finished."""
    points, fixed, first_facing = _read(puzzle, rows)
    found = {}

    def cell(point):
        return int(point.imag), int(point.real)

    def visit(start, moves, todo, here, facing):
        can_finish = not todo
        for move, vector in VECTORS.items():
            if visited := _visited_by(puzzle, len(rows) + len(rows[0]), todo, here, facing, vector):
                can_finish |= visit(start, moves + move, todo.difference(visited), visited[-1], vector)
        found[start, moves] = cell(here), set(map(cell, todo)), can_finish
        return can_finish

    for start in points if fixed is None else [fixed]:
        visit(cell(start), "", points - {start}, start, first_facing)
    return found


def solutions(puzzle, rows):
    """A sorted list of every ((row, col), moves)."""
    points, fixed, first_facing = _read(puzzle, rows)
    found = []
    for start in points if fixed is None else [fixed]:
        stack = [(points - {start}, start, first_facing, "")]
        while stack:
            todo, here, facing, moves = stack.pop()
            if not todo:
                found.append(((int(start.imag), int(start.real)), moves))
            for move, vector in VECTORS.items():
                if visited := _visited_by(puzzle, len(rows) + len(rows[0]), todo, here, facing, vector):
                    stack.append((todo.difference(visited), visited[-1], vector, moves + move))
    return sorted(found)
