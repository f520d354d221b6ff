"""Programs that some tests need. CI has them all, and there a missing one is a failure."""

import os
from pathlib import Path

import pytest

NODE_MODULES = Path(__file__).parent / "node_modules"


def needed(path, remedy):
    if not path or not Path(path).exists():
        (pytest.fail if os.environ.get("RECAP_TEST_SKIP_NOTHING") else pytest.skip)(remedy)
    return str(path)
