import pytest

from tests.memo.driver import Memo


@pytest.fixture
def blank(state):
    return Memo(state / "memo" / "memo.json")


@pytest.fixture
def memo(blank):
    blank.run("init", "Ada", "Ben")
    return blank
