"""The bridge keeps the contract that the page's tests are held to."""

import base64
import gc
import json

import pytest

from gridwalk import bridge
from gridwalk.task import Progress
from tests import oracle
from tests.bridge_contract import load, replies, sample

CONTRACT = load()
ROOM = {"puzzle": "slide", "rows": ["..."] * 3}
SOLVE = json.dumps({"op": "solve", "board": ROOM})

each_operation = pytest.mark.parametrize("op", CONTRACT)


def unworded(value):
    """Messages are free to change."""
    if isinstance(value, dict):
        return {name: type(each) if name == "message" else unworded(each) for name, each in value.items()}
    return value if isinstance(value, list) else (type(value), value)


def test_every_operation_has_a_contract():
    answered = {op for op, samples in CONTRACT.items() if any("result" in each for each in samples)}
    assert answered == set(bridge._OPERATIONS)


@each_operation
def test_the_replies_are_as_recorded(op):
    for recorded in CONTRACT[op]:
        advice = "If the change is meant, run: python3 -m tests.bridge_contract"
        assert unworded(sample(op, recorded["request"])) == unworded(recorded), advice


@each_operation
def test_the_bridge_takes_every_field(op):
    """It passes over fields that it does not know, so a misspelt one would get into the contract unseen."""

    def matters(field, request):
        try:
            rest = {name: value for name, value in request.items() if name != field}
            return replies(op, rest) != replies(op, request)
        except KeyError:
            return True

    requests = [each["request"] for each in CONTRACT[op]]
    for field in {field for request in requests for field in request}:
        assert any(matters(field, request) for request in requests if field in request), field


@pytest.mark.parametrize("op", ["solve", "judge", "solutions", "starts"])
def test_the_recorded_proofs_agree_with_brute_force(op):
    """Recording again must not be able to make a wrong answer the right one."""
    proved = [
        (each["request"]["board"], each["result"])
        for each in CONTRACT[op]
        if "result" in each
        and "any" not in each["request"]
        and not {"limit", "time", "memory"} & {(each["result"]["reason"] or {}).get("kind")}
    ]
    assert proved
    for board, result in proved:
        walks = [{"start": list(start), "moves": moves} for start, moves in oracle.solutions(**board)]
        if op == "solutions":
            assert sorted(result["walks"], key=walks.index) == walks
        elif op == "starts":
            assert set(map(tuple, result["good"])) == {tuple(walk["start"]) for walk in walks}
        elif walks:
            assert {"start": result["start"], "moves": result["moves"]} in walks
            assert len(result["moves"]) == min(len(walk["moves"]) for walk in walks)
        else:
            assert result["status"] == "unsolvable"


def test_the_bridge_reports_the_best_walk_and_then_the_result():
    *progress, last = replies("solve", {"board": ROOM})
    best = [reply["progress"]["best"] for reply in progress if reply["progress"]["best"]]
    assert best[-1] == {"start": last["result"]["start"], "moves": last["result"]["moves"]}


def test_the_bridge_parses_within_the_limit_of_the_page():
    assert replies("parse", {"text": "." * 2000})[-1]["result"]["boards"][0]["rows"] == ["." * 2000]
    error = replies("parse", {"text": "." * 2001})[-1]["error"]
    assert (error["kind"], error["values"]["limit"]) == ("too_many_cols", 2000)


def test_settled_cells_come_as_bits_and_only_so_often(monkeypatch):
    def settling(request):
        for _ in range(5):
            yield Progress(0.5, settled_cells=lambda: bytes([1, 0, 0, 7, 0, 0, 0, 0, 0, 1, 0]))
        raise MemoryError

    monkeypatch.setitem(bridge._OPERATIONS, "solve", settling)
    *reports, last = replies("solve", {"cells_every": 2})
    bits = base64.b64encode(bytes([0b1001, 0b10])).decode()
    assert [each["progress"].get("cells") for each in reports] == [None, bits, None, bits, None]
    assert last["error"]["kind"] == "out_of_memory"


def test_the_collector_rests_until_the_job_is_given_up():
    job = bridge.Job(SOLVE)
    assert ("progress" in json.loads(job.run(0)), gc.isenabled()) == (True, False)
    job.close()
    assert gc.isenabled()


@pytest.mark.parametrize("text", ["..", "?"])
def test_a_job_that_ends_wakes_the_collector(text):
    bridge.Job(json.dumps({"op": "parse", "text": text})).run(60)
    assert gc.isenabled()


def test_a_job_that_crashes_wakes_the_collector():
    with pytest.raises(KeyError):
        bridge.Job(json.dumps({"op": "solve"})).run(60)
    assert gc.isenabled()


def test_a_job_wakes_only_a_collector_that_it_paused():
    first, second = bridge.Job(SOLVE), bridge.Job(SOLVE)
    first.run(0)
    second.run(60)
    assert not gc.isenabled()
    first.close()
    assert gc.isenabled()
