"""A small clause-learning SAT solver, for what is left when probing has run dry."""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations

from gridwalk.search.restarts import luby
from gridwalk.task import WORKING, Memory, Task

Literal = int  # twice its variable, plus 1 if negated; so `literal ^ 1` is its negation
Clause = list[Literal]  # its first two literals are watched

TRUE, FALSE = 0, 1  # the literals of a variable that always holds
WORK_PER_YIELD = 2500  # in clauses visited
CONFLICTS_PER_RESTART = 50
ACTIVITY_GROWTH = 1.08
MAX_ACTIVITY = 1e60
LEARNT_BETWEEN_CLEANINGS = 2000
MAX_PAIRWISE = 6
VARIABLE_BYTES = 400
CLAUSE_BYTES = 200  # generous, as one earlier formula may be kept beside this one
LITERAL_BYTES = 40


class Solver:
    """Clauses may be added between two calls of `solve`, which keeps what it has learnt."""

    def __init__(self, memory: Memory) -> None:
        self.costly: list[Literal] = []  # at most `max_cost` of these may hold
        self.max_cost: int | None = None
        self._memory = memory
        self._size = 0  # in bytes
        self._holds = [True, False]  # by literal; neither holds while a variable is open
        self._watchers: list[list[Clause]] = [[], []]  # by literal
        self._level = [0]  # by variable, as are the next three
        self._reason: list[Clause | None] = [None]
        self._preferred = [TRUE]
        self._activity = [0.0]
        self._open: list[tuple[float, int]] = []  # a heap of variables, with stale entries
        self._bump = 1.0
        self._trail: list[Literal] = []
        self._guessed_at: list[int] = []  # where each level begins in the trail
        self._propagated = 0
        self._learnt: list[tuple[int, Clause]] = []  # each with its number of levels
        self._cleaning_at = LEARNT_BETWEEN_CLEANINGS
        self._restarts = 0
        self._work = 0
        self._refuted = False

    def variable(self) -> Literal:
        """A new variable, which is guessed false at first."""
        variable = len(self._level)
        self._holds += (False, False)
        self._watchers += ([], [])
        self._level.append(0)
        self._reason.append(None)
        self._preferred.append(2 * variable + 1)
        self._activity.append(0.0)
        heappush(self._open, (0.0, variable))
        self._size += VARIABLE_BYTES
        return 2 * variable

    def add(self, *literals: Literal) -> None:
        """Require at least one of the literals. This discards the current model."""
        if self._guessed_at:
            self._backtrack(0)
        holds = self._holds
        clause = []
        for literal in literals:
            if holds[literal]:
                return
            if not holds[literal ^ 1] and literal not in clause:
                clause.append(literal)
        if len(clause) > 1:
            self._watch(clause)
        elif clause:
            self._assign(clause[0], None)
        else:
            self._refuted = True

    def at_most_one(self, literals: Iterable[Literal]) -> None:
        rest = [literal for literal in literals if literal != FALSE]
        while len(rest) > MAX_PAIRWISE:  # a chain keeps the number of clauses linear
            any_so_far = self.variable()
            self.at_most_one([rest.pop(), rest.pop(), rest.pop(), any_so_far ^ 1])
            rest.append(any_so_far)
        for first, second in combinations(rest, 2):
            self.add(first ^ 1, second ^ 1)

    def exactly_one(self, literals: Sequence[Literal]) -> None:
        self.add(*literals)
        self.at_most_one(literals)

    def holds(self, literal: Literal) -> bool:
        """In the model that `solve` has just found."""
        return self._holds[literal]

    def activity(self, literal: Literal) -> float:
        """How much the variable took part in recent conflicts."""
        return self._activity[literal >> 1]

    def claim_memory(self) -> None:
        self._memory.claim("clauses", self._size)

    def solve(self) -> Task[bool]:
        conflicts_left = 0
        while not self._refuted:
            if self._work >= WORK_PER_YIELD:
                self._work = 0
                self.claim_memory()
                yield WORKING
            conflict = self._propagate()
            if conflict is None and self._propagated < len(self._trail):
                continue
            if conflict is None:
                conflict = self._overspent()
            if conflict is not None:
                self._learn(conflict)
                conflicts_left -= 1
            elif conflicts_left <= 0:
                self._restart()
                conflicts_left = CONFLICTS_PER_RESTART * luby(self._restarts)
            elif not self._guess():
                return True
        return False

    def _watch(self, clause: Clause) -> None:
        self._watchers[clause[0]].append(clause)
        self._watchers[clause[1]].append(clause)
        self._size += _bytes(clause)

    def _assign(self, literal: Literal, reason: Clause | None) -> None:
        self._holds[literal] = True
        self._level[literal >> 1] = len(self._guessed_at)
        self._reason[literal >> 1] = reason
        self._trail.append(literal)

    def _propagate(self) -> Clause | None:
        """Assign what the clauses force, until a conflict, the end, or the time to yield."""
        holds, watchers, trail = self._holds, self._watchers, self._trail
        while self._propagated < len(trail) and self._work < WORK_PER_YIELD:
            failed = trail[self._propagated] ^ 1
            self._propagated += 1
            self._work += 2 + len(watchers[failed])
            watching = iter(watchers[failed])
            kept = watchers[failed] = []
            for clause in watching:
                other = clause[0]
                if other == failed:
                    other = clause[0] = clause[1]
                    clause[1] = failed
                if holds[other]:
                    kept.append(clause)
                    continue
                for index in range(2, len(clause)):
                    if not holds[(literal := clause[index]) ^ 1]:
                        clause[1], clause[index] = literal, failed
                        watchers[literal].append(clause)
                        break
                else:
                    kept.append(clause)
                    if holds[other ^ 1]:
                        kept += watching
                        return clause
                    self._assign(other, clause)
        return None

    def _overspent(self) -> Clause | None:
        if self.max_cost is None:
            return None
        self._work += len(self.costly) // 8
        spent = [literal ^ 1 for literal in self.costly if self._holds[literal]]
        if len(spent) <= self.max_cost:
            return None
        spent.sort(key=lambda literal: self._level[literal >> 1])
        return spent[: max(0, self.max_cost + 1)]

    def _guess(self) -> bool:
        """Assign the most active open variable. False if none is open."""
        while self._open:
            literal = self._preferred[heappop(self._open)[1]]
            if not self._holds[literal] and not self._holds[literal ^ 1]:
                self._guessed_at.append(len(self._trail))
                self._assign(literal, None)
                return True
        return False

    def _backtrack(self, level: int) -> None:
        if level >= len(self._guessed_at):
            return
        mark = self._guessed_at[level]
        self._work += len(self._trail) - mark
        for literal in self._trail[mark:]:
            self._holds[literal] = False
            self._preferred[literal >> 1] = literal
            heappush(self._open, (-self._activity[literal >> 1], literal >> 1))
        del self._trail[mark:], self._guessed_at[level:]
        self._propagated = min(self._propagated, mark)

    def _learn(self, conflict: Clause) -> None:
        """Resolve the conflict back to one literal of its latest level, and assert the opposite."""
        levels, reasons = self._level, self._reason
        top = max((levels[literal >> 1] for literal in conflict), default=0)
        if top == 0:
            self._refuted = True
            return
        seen: set[int] = set()
        earlier = []
        unresolved = 0
        recent = (literal for literal in reversed(self._trail) if literal >> 1 in seen)
        clause: Clause | None = conflict
        while True:
            assert clause is not None
            for literal in clause:
                if (variable := literal >> 1) not in seen and levels[variable]:
                    seen.add(variable)
                    self._activity[variable] += self._bump
                    if levels[variable] == top:
                        unresolved += 1
                    else:
                        earlier.append(literal)
            pivot = next(recent)
            unresolved -= 1
            if not unresolved:
                break
            clause = reasons[pivot >> 1]
        self._bump *= ACTIVITY_GROWTH
        self._work += 20 + 3 * len(seen)
        earlier = [literal for literal in earlier if not self._is_implied(literal, seen)]
        earlier.sort(key=lambda literal: -levels[literal >> 1])
        lesson = [pivot ^ 1, *earlier]
        self._backtrack(levels[earlier[0] >> 1] if earlier else 0)
        if earlier:
            self._watch(lesson)
            self._learnt.append((len({levels[literal >> 1] for literal in earlier}), lesson))
        self._assign(lesson[0], lesson)
        if self._bump > MAX_ACTIVITY:
            self._activity = [activity / self._bump for activity in self._activity]
            self._bump = 1.0
            self._rebuild_heap()

    def _is_implied(self, literal: Literal, seen: set[int]) -> bool:
        reason = self._reason[literal >> 1]
        return reason is not None and all(
            other >> 1 in seen or not self._level[other >> 1] for other in reason
        )

    def _restart(self) -> None:
        self._restarts += 1
        self._backtrack(0)
        if len(self._open) > 4 * len(self._level):
            self._rebuild_heap()
        if len(self._learnt) >= self._cleaning_at:
            self._forget_half()

    def _rebuild_heap(self) -> None:
        self._open = [(-activity, variable) for variable, activity in enumerate(self._activity)]
        heapify(self._open)

    def _forget_half(self) -> None:
        """Keep the learnt clauses that span the fewest levels."""
        self._learnt.sort(key=lambda entry: entry[0])
        forgotten = [clause for _, clause in self._learnt[len(self._learnt) // 2 :]]
        del self._learnt[len(self._learnt) // 2 :]
        self._cleaning_at = len(self._learnt) + LEARNT_BETWEEN_CLEANINGS + self._restarts
        identities = set(map(id, forgotten))
        for literal in {literal for clause in forgotten for literal in clause[:2]}:
            self._watchers[literal] = [kept for kept in self._watchers[literal] if id(kept) not in identities]
        self._size -= sum(map(_bytes, forgotten))


def _bytes(clause: Clause) -> int:
    return CLAUSE_BYTES + LITERAL_BYTES * len(clause)
