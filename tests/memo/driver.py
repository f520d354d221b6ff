"""Run the memo's real commands in this process."""

import json
import shlex
from pathlib import Path

import yaml
from click.testing import CliRunner

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import cli

SAMPLES = Path(__file__).parent.parent / "data" / "memo"
MOMENT = {"event": "He scrolled through dinner", "emotions": ["lonely"], "intensity": 3}


class Memo:
    def __init__(self, path):
        self.path, self.now = path, "2026-03-01T12:00:00Z"

    def attempt(self, *arguments, given=None):
        """The exit code, and all that the person would see. One argument is split as a shell would."""
        words = shlex.split(arguments[0]) if len(arguments) == 1 else list(map(str, arguments))
        text = given if isinstance(given, str | bytes | None) else yaml.safe_dump(given, allow_unicode=True)
        result = CliRunner().invoke(cli.memo, ["--file", str(self.path), "--now", self.now, *words], input=text)
        if isinstance(result.exception, RecapError):
            return 1, str(result.exception)
        if not isinstance(result.exception, SystemExit | None):
            raise result.exception
        return result.exit_code, result.output

    def run(self, *arguments, given=None):
        code, said = self.attempt(*arguments, given=given)
        assert code == 0, said
        return said

    def json(self, command, given=None):
        return json.loads(self.run(f"{command} --json", given=given))

    def refusal(self, *arguments, given=None):
        """Also checks that no file changed."""
        before = self.files()
        code, said = self.attempt(*arguments, given=given)
        assert (code != 0, self.files()) == (True, before), said
        return said

    def record(self, name="Ada", **fields):
        return self.json(f"record --as {name}", MOMENT | fields)

    def files(self):
        found = (each for each in self.path.parent.rglob("*") if each.is_file() and each.suffix != ".lock")
        return {each.name: each.read_bytes() for each in found}

    def stored(self):
        return json.loads(self.path.read_bytes())

    def replace(self, document):
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(json.dumps(document), encoding="utf-8")
