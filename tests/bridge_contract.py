"""Record what the bridge really replies to the requests in bridge-contract.json.

  python3 -m tests.bridge_contract

To add a sample, put {"request": ...} in the list of its operation and run this. Each step of work takes one
second here, so a `time_limit` cuts a job short at the same place on every machine.
"""

import itertools
import json
import subprocess
from pathlib import Path
from unittest import mock

from gridwalk.bridge import Job
from web.build.packages import NODE_MODULES
from web.build.tools import ROOT, find_node

PATH = Path(__file__).with_name("bridge-contract.json")


def load():
    return json.loads(PATH.read_text("utf-8"))


def replies(op, request):
    job = Job(json.dumps({"op": op, **request}))
    # A search that is left alone gives up at once, so that a small board can run out of memory after a walk.
    impatient = mock.patch.multiple("gridwalk.puzzles.slide.schedule", GRACE=0, HOPELESS=0)
    with mock.patch("time.monotonic", itertools.count().__next__), impatient:
        found = [json.loads(job.run(0))]
        while "progress" in found[-1]:
            found.append(json.loads(job.run(0)))
    return found


def sample(op, request):
    """The request, the first report of progress in each shape, and the result or the error."""
    *reports, last = replies(op, request)
    shapes = {}
    for report in reports:
        shapes.setdefault(
            tuple(name for name, value in report["progress"].items() if value is not None), report["progress"]
        )
    return {"request": request, "progress": list(shapes.values()), **last}


if __name__ == "__main__":
    contract = {op: [sample(op, each["request"]) for each in samples] for op, samples in load().items()}
    PATH.write_text(json.dumps(contract), "utf-8")
    biome = NODE_MODULES / "@biomejs/biome/bin/biome"
    subprocess.run([find_node(), biome, "format", "--write", PATH], cwd=ROOT, check=True)
