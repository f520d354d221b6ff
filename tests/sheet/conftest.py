import json
from datetime import date

import pytest
from click.testing import CliRunner

from emotional_recap.core.bundle import ROOT
from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import cli, update

TODAY = date(2026, 4, 15)  # a Wednesday
DATA = ROOT / "tests" / "data" / "sheet"


def outcome(sheet, **changes):
    """A partial update to a sheet, in memory."""
    return update.apply({"name": "Wren", **sheet}, {"_partial": True, **changes}, TODAY)


def applied(sheet, **changes):
    return outcome(sheet, **changes).after


def refusals(sheet, **changes):
    with pytest.raises(update.RefusedError) as refused:
        outcome(sheet, **changes)
    return {each.path: each.message for each in refused.value.problems}


def foe(name, priority, **more):
    return {"name": name, "type": "compulsion", "class": "dps", "priority": priority, **more}


def boss(name, priority, **more):
    return {"name": name, "class": "tank", "priority": priority, **more}


def written(*entries, chapter=None):
    return [{"name": chapter, "entries": list(entries)} if chapter else {"entries": list(entries)}]


def case(name):
    return (DATA / "cases" / f"{name}.yaml").read_text(encoding="utf-8")


def old_sheet():
    return json.loads((DATA / "old.json").read_text(encoding="utf-8"))


class Commands:
    """The command line, in this process."""

    def __init__(self, path):
        self.path = path

    def __call__(self, *arguments, input=None, code=0):
        words = ["--today", TODAY.isoformat(), *map(str, arguments)]
        result = CliRunner().invoke(cli.sheet, words, input=json.dumps(input) if isinstance(input, dict) else input)
        if not isinstance(result.exception, RecapError | SystemExit | None):
            raise result.exception
        assert result.exit_code == code, result.output + str(result.exception)
        return result

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def refusal(self, *arguments, **options):
        return str(self(*arguments, code=1, **options).exception)

    def start_with(self, sheet):
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(json.dumps(sheet), encoding="utf-8")

    def files(self):
        return {path: path.read_bytes() for path in self.path.parent.rglob("*") if path.is_file()}

    @property
    def stored(self):
        return json.loads(self.path.read_text(encoding="utf-8"))


@pytest.fixture
def sheet(state):
    return Commands(state / "sheet" / "data.json")
