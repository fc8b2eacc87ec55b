import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program():
    return os.environ.get("THINNAI_BINARY", ROOT / "target/debug/thinnai")


@pytest.fixture(scope="session")
def vectors():
    files = sorted((ROOT / "tests/vectors").glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
