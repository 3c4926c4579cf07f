"""Results as the JSON that the command line prints and the page receives."""

from gridwalk.board import Walk
from gridwalk.result import CountResult, Reason, SolveResult

Json = dict[str, object]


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
