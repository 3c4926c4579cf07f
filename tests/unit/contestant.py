"""A plain solution for both judges, with a fault to order: `contestant.py PUZZLE [FAULT [DETAIL]]`."""

import os
import sys
import time

STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
OPPOSITE = dict(zip("URDL", "DLUR", strict=True))


def cells_of(rows, marks):
    return [(row, col) for row, line in enumerate(rows) for col, mark in enumerate(line) if mark in marks]


def frog_answer(rows, fault="", order="URDL"):
    longest_jump = 1 if fault in ("hop", "lone-and-hop") else 9

    def finish(at, facing, leaves, moves):
        if not leaves:
            return moves
        may_reverse = fault in ("reverse", "reverse-later" if moves else "reverse-first")
        for direction in order:
            down, right = STEPS[direction]
            line = ((at[0] + down * far, at[1] + right * far) for far in range(1, longest_jump + 1))
            ahead = [cell for cell in line if cell in leaves]
            is_lax = may_reverse or direction in fault.partition("reverse-to-")[2]
            for leaf in ahead[: None if fault == "over" else 1]:
                is_legal = is_lax or direction != OPPOSITE[facing]
                if is_legal and (found := finish(leaf, direction, leaves - {leaf}, moves + direction)):
                    return found
        return None

    [(row, col)] = cells_of(rows, "URDL")
    return finish((row, col), rows[row][col], set(cells_of(rows, "o")), "")


def slide_lengths(rows, fault=""):
    def finish(at, moves):
        if not free and (moves or fault != "one-cell"):
            yield moves
        for down, right in STEPS.values():
            trail = [at]
            while (ahead := (trail[-1][0] + down, trail[-1][1] + right)) in free:
                free.remove(ahead)
                trail.append(ahead)
            if trail[1:]:
                yield from finish(trail[-1], moves + 1)
                free.update(trail[1:])

    for row, col in cells_of(rows, "."):
        if fault != "border" or row in (0, len(rows) - 1) or col in (0, len(rows[0]) - 1):
            free = set(cells_of(rows, ".")) - {(row, col)}
            yield from finish((row, col), 0)


def misbehave(fault, detail):
    if fault == "crash":
        raise IndexError("\x1b[31mtoo wide")
    if fault in ("child", "child-and-hang"):
        import subprocess

        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        with open(detail, "a") as record:  # noqa: PTH123 - importing pathlib would slow every run
            print(os.getpid(), child.pid, file=record)
    if fault in ("hang", "child-and-hang"):
        time.sleep(60)
    while fault == "flood":
        os.write(int(detail), b"\x07more\n" * 10_000)


def main(puzzle, fault="", detail="URDL"):
    words, lengths, number = sys.stdin.read().split(), [], 0
    while words:
        height = int(words[0])
        rows, words, number = words[2 : 2 + height], words[2 + height :], number + 1
        if len(rows[0]) >= 3:
            misbehave(fault, detail)
        if puzzle == "frog":
            moves = frog_answer(rows, fault, detail)
            print((moves or -1) if fault == "lone-and-hop" else moves)
            continue
        lengths = (lengths if fault == "no-reset" else []) + list(slide_lengths(rows, fault))
        fewest = min(lengths[:1] if fault == "first" else lengths, default=-1)
        label = min(number, 9) if fault == "one-digit" else number
        print(f"Case  {label}:\t{fewest} \r\n" if fault == "spacing" else f"Case {label}: {fewest}")


if __name__ == "__main__":
    main(*sys.argv[1:])
