"""Results as the JSON that the command line prints and the page receives."""

from gridwalk.board import Board, Walk
from gridwalk.result import (
    CheckResult,
    CountResult,
    ExplainResult,
    GradeResult,
    HintResult,
    Line,
    Reason,
    SolveResult,
    TraceResult,
)

Json = dict[str, object]


def board(given: Board) -> Json:
    return {"puzzle": given.puzzle, "rows": given.rows}


def walk(found: Walk) -> Json:
    return {"start": found.start, "moves": found.moves}


def reason(why: Reason | None) -> Json | None:
    return {"kind": why.kind, "cells": why.cells, "message": why.message} if why else None


def solved(result: SolveResult) -> Json:
    return {
        "status": result.status,
        "start": result.start,
        "moves": result.moves,
        "optimal": result.optimal,
        "reason": reason(result.reason),
    }


def counted(result: CountResult) -> Json:
    return {"count": result.count, "exact": result.exact, "reason": reason(result.reason)}


def hinted(result: HintResult) -> Json:
    return {
        "status": result.status,
        "keep": result.keep,
        "start": result.start,
        "next": result.next,
        "reason": reason(result.reason),
    }


def checked(result: CheckResult) -> Json:
    return {
        "valid": result.valid,
        "legal_moves": result.legal_moves,
        "message": result.message,
        "reason": reason(result.reason),
    }


def line(found: Line) -> Json:
    return {"start": found.start, "moves": found.moves, "reason": reason(found.reason)}


def grade(result: GradeResult) -> Json:
    return {
        "difficulty": result.difficulty,
        "hardest": result.hardest,
        "exact": result.exact,
        "walk": result.walk and walk(result.walk),
    }


def tally(result: TraceResult) -> Json:
    return {"status": result.status, "nodes": result.nodes, "cuts": result.cuts}


def explained(result: ExplainResult) -> Json:
    return {
        "status": result.status,
        "keep": result.keep,
        "lines": [line(each) for each in result.lines],
        "complete": result.complete,
        "reason": reason(result.reason),
    }


def graded(result: GradeResult) -> Json:
    return {"status": result.status, **grade(result), "reason": reason(result.reason)}


def traced(result: TraceResult) -> Json:
    return {**tally(result), "reason": reason(result.reason)}
