"""Results as the JSON that the command line prints and the page receives."""

from gridwalk import result
from gridwalk.board import Board, Walk

Json = dict[str, object]

FIELDS: dict[type, str] = {
    Board: "puzzle rows",
    Walk: "start moves",
    result.Reason: "kind cells message",
    result.Line: "start moves reason",
    result.SolveResult: "status start moves optimal reason",
    result.LongestResult: "start moves visited cells optimal reason",
    result.CountResult: "count exact reason",
    result.CheckResult: "valid legal_moves message reason",
    result.HintResult: "status keep start next reason",
    result.ExplainResult: "status keep lines complete reason",
    result.GradeResult: "status difficulty hardest exact walk reason",
    result.TraceResult: "status nodes cuts reason",
    result.RepairResult: "status changed reason",
    result.GenerateResult: "difficulty seed start moves hardest",
}


def fields(value: object, names: str = "") -> Json:
    """Those that are named, or else the usual ones. It also serves as the `default` of `json.dumps`."""
    return {name: getattr(value, name) for name in (names or FIELDS[type(value)]).split()}


def with_board(value: object, board: Board) -> Json:
    """For the commands whose output can be read as input again."""
    return {"puzzle": board.puzzle, "board": board.rows, **fields(value)}
