"""Programs as students write them, for the page to test."""

FULL_BOARD = """\
import sys
sys.setrecursionlimit(10**6)
def roll(r, c, left, moves):
    global best
    if not left:
        best = min(best, moves)
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        trail = [(r, c)]
        while (ahead := (trail[-1][0] + dr, trail[-1][1] + dc)) in left:
            trail.append(ahead)
        if trail[1:]:
            roll(*trail[-1], left - set(trail), moves + 1)
case = 0
while True:
    try:
        n, m = map(int, input().split())
    except EOFError:
        break
    free = [(r, c) for r in range(n) for c, mark in enumerate(input()) if mark == "."]
    best = 999
    for start in free:
        roll(*start, set(free) - {start}, 0)
    case += 1
    print(f"Case {case}: {best if best < 999 else -1}")
"""

KAERU_JUMP = """\
STEPS = {"U": -1, "R": 1j, "D": 1, "L": -1j}
def jump(at, facing, leaves, moves):
    if not leaves:
        say(moves)
        exit()
    for letter, step in STEPS.items():
        line = [at + step * far for far in range(1, 10) if at + step * far in leaves]
        if line and step != -STEPS[facing]:
            jump(line[0], letter, leaves - {line[0]}, moves + letter)
if __name__ == "__main__":
    cells = {r + c * 1j: mark for r, row in enumerate(words[2:]) for c, mark in enumerate(row)}
    [start] = [cell for cell in cells if cells[cell] in STEPS]
    jump(start, cells[start], {cell for cell in cells if cells[cell] == "o"}, "")
"""

# Each gives KAERU_JUMP its `words` and its `say`.
STYLES = (
    "words, say = open(0).read().split(), print\n",
    "import sys\nwords, say = sys.stdin.buffer.read().decode().split(), open(1, 'w').write\n",
    "class Fast: out = open(1, 'w')\nwords, say = open('/dev/stdin').read().split(), Fast.out.write\n",
    "import os\nwords = os.read(0, os.fstat(0).st_size).decode().split()\n"
    "def say(text): os.write(1, text.encode())\n",
    "import atexit, fileinput\nlines = fileinput.input()\nwords = next(lines).split()\n"
    "words += [next(lines).strip() for _ in range(int(words[0]))]\n"
    "def say(text): atexit.register(print, text)\n",
    "import array, bisect, builtins, copy, dataclasses, decimal, fractions, heapq, queue, statistics, sys\n"
    "assert 'words' not in globals() and not hasattr(builtins, 'say') and not hasattr(sys, 'mine')\n"
    "words, builtins.say, sys.mine = sys.stdin.read().split(), print, 1\nprint('노트', file=sys.stderr)\n",
)
