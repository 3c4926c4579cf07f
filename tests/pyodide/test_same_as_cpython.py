import json
import os
import sys

import pytest

from tests.pyodide.samples import SAMPLES, VARIABLE


@pytest.mark.parametrize("name", SAMPLES)
def test_a_seed_gives_what_it_gave_in_cpython(name):
    assert sys.platform == "emscripten", "run this with: python3 tests/run.py pyodide"
    assert SAMPLES[name]() == json.loads(os.environ[VARIABLE])[name]
