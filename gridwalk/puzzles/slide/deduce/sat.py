"""A small clause-learning SAT solver, for what is left when probing has run dry."""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations

from gridwalk.puzzles.common.restarts import luby
from gridwalk.task import WORKING, Memory, Task

Literal = int  # twice its variable, plus 1 if negated; so `literal ^ 1` is its negation
Clause = list[Literal]  # its first two literals are watched

TRUE, FALSE = 0, 1  # the literals of a variable that always holds
WORK_PER_YIELD = 800  # in literals propagated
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
        self._holds: list[bool | None] = [True, False]  # by literal, as are the next two; None while open
        self._watchers: list[list[Clause]] = [[], []]
        self._partners: list[list[Literal]] = [[], []]  # in clauses of two, which need no watching
        self._level = [0]  # by variable, as are the next four
        self._reason: list[Sequence[Literal]] = [()]
        self._is_listed = [False]  # in the heap, with its present activity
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
        self._holds += (None, None)
        self._watchers += ([], [])
        self._partners += ([], [])
        self._is_listed.append(True)
        self._level.append(0)
        self._reason.append(())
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
            if holds[literal] is None and literal not in clause:
                clause.append(literal)
        if len(clause) > 1:
            self._watch(clause)
        elif clause:
            self._assign(clause[0], ())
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
        return bool(self._holds[literal])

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
        first, second = clause[:2]
        if len(clause) == 2:
            self._partners[first].append(second)
            self._partners[second].append(first)
        else:
            self._watchers[first].append(clause)
            self._watchers[second].append(clause)
        self._size += _bytes(clause)

    def _assign(self, literal: Literal, reason: Sequence[Literal]) -> None:
        self._holds[literal], self._holds[literal ^ 1] = True, False
        self._level[literal >> 1] = len(self._guessed_at)
        self._reason[literal >> 1] = reason
        self._trail.append(literal)

    def _propagate(self) -> Clause | None:
        """Assign what the clauses force, until a conflict, the end, or the time to yield."""
        holds, watchers, partners, trail = self._holds, self._watchers, self._partners, self._trail
        levels, reasons, level = self._level, self._reason, len(self._guessed_at)
        first = done = self._propagated
        last = first + WORK_PER_YIELD
        conflict = None
        while done < len(trail) and done < last and not conflict:
            failed = trail[done] ^ 1
            done += 1
            for other in partners[failed]:
                if holds[other] is None:  # `_assign`, inlined as it is a third of the time
                    holds[other], holds[other ^ 1] = True, False
                    variable = other >> 1
                    levels[variable], reasons[variable] = level, (failed,)
                    trail.append(other)
                elif not holds[other]:
                    conflict = [failed, other]
            if conflict or not watchers[failed]:
                continue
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
                index = 1
                for literal in clause[2:]:
                    index += 1
                    if holds[literal] is not False:
                        clause[1], clause[index] = literal, failed
                        watchers[literal].append(clause)
                        break
                else:
                    kept.append(clause)
                    if holds[other] is None:
                        self._assign(other, clause)
                    else:
                        kept += watching
                        conflict = clause
        self._propagated = done
        self._work += 1 + done - first
        return conflict

    def _overspent(self) -> Clause | None:
        if self.max_cost is None:
            return None
        holds = self._holds
        self._work += len(self.costly) // 32
        spent = [literal ^ 1 for literal in self.costly if holds[literal]]
        if len(spent) <= self.max_cost:
            return None
        spent.sort(key=lambda literal: self._level[literal >> 1])
        return spent[: max(0, self.max_cost + 1)]

    def _guess(self) -> bool:
        """Assign the most active open variable. False if none is open."""
        while self._open:
            variable = heappop(self._open)[1]
            self._is_listed[variable] = False
            if self._holds[literal := self._preferred[variable]] is None:
                self._guessed_at.append(len(self._trail))
                self._assign(literal, ())
                return True
        return False

    def _backtrack(self, level: int) -> None:
        if level >= len(self._guessed_at):
            return
        mark = self._guessed_at[level]
        holds, preferred, is_listed = self._holds, self._preferred, self._is_listed
        for literal in self._trail[mark:]:
            holds[literal] = holds[literal ^ 1] = None
            variable = literal >> 1
            preferred[variable] = literal
            if not is_listed[variable]:
                is_listed[variable] = True
                heappush(self._open, (-self._activity[variable], variable))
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
        clause: Sequence[Literal] = conflict
        while True:
            for literal in clause:
                if (variable := literal >> 1) not in seen and levels[variable]:
                    seen.add(variable)
                    self._activity[variable] += self._bump
                    self._is_listed[variable] = False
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
        self._work += 10 + len(seen) // 2
        earlier = [literal for literal in earlier if not self._is_implied(literal, seen)]
        earlier.sort(key=lambda literal: -levels[literal >> 1])
        lesson = [pivot ^ 1, *earlier]
        self._backtrack(levels[earlier[0] >> 1] if earlier else 0)
        if earlier:
            self._watch(lesson)
        if len(earlier) > 1:
            self._learnt.append((len({levels[literal >> 1] for literal in earlier}), lesson))
        self._assign(lesson[0], lesson)
        if self._bump > MAX_ACTIVITY:
            self._activity = [activity / self._bump for activity in self._activity]
            self._bump = 1.0
            self._rebuild_heap()

    def _is_implied(self, literal: Literal, seen: set[int]) -> bool:
        reason = self._reason[literal >> 1]
        return bool(reason) and all(other >> 1 in seen or not self._level[other >> 1] for other in reason)

    def _restart(self) -> None:
        self._restarts += 1
        self._backtrack(0)
        if len(self._open) > 4 * len(self._level):
            self._rebuild_heap()
        if len(self._learnt) >= self._cleaning_at:
            self._forget_half()

    def _rebuild_heap(self) -> None:
        self._open = [(-activity, variable) for variable, activity in enumerate(self._activity)]
        self._is_listed = [True] * len(self._open)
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
