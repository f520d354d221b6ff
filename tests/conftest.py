import json
import os
import time
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from emotional_recap.affect.installation import FULL
from emotional_recap.cli.recap import recap as command_line
from emotional_recap.core.errors import RecapError
from tests.browser import chromium
from tests.client import Client
from tests.histories import NOW, Claude

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent
_MOVE_FOLDERS = ("CODEX_HOME", "COPILOT_HOME", "GEMINI_CLI_HOME", "OPENCODE_DB", "APPDATA", "LOCALAPPDATA")
_MOVE_FOLDERS += ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")
# The tests that install libraries must still find the index that this computer uses.
_INSTALLER_SETTINGS = {
    name: file
    for name, places in {
        "PIP_CONFIG_FILE": (".pip/pip.conf", ".config/pip/pip.conf"),
        "UV_CONFIG_FILE": (".config/uv/uv.toml",),
    }.items()
    for file in (Path.home() / place for place in places)
    if name not in os.environ and file.is_file()
}


@pytest.fixture(autouse=True)
def _scratch_folders(tmp_path, tmp_path_factory, monkeypatch):
    """No test can reach any agent's real history, the real state or a browser."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    # Without these, every other agent's folder lies in the home folder.
    for name in _MOVE_FOLDERS:
        monkeypatch.delenv(name, raising=False)
    for name, file in _INSTALLER_SETTINGS.items():
        monkeypatch.setenv(name, str(file))
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "claude"))
    monkeypatch.setenv("EMOTIONAL_RECAP_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name in ("CLAUDE_CODE_SUBPROCESS_ENV_SCRUB", "CLAUDE_CODE_SESSION_ID"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("XDG_RUNTIME_DIR", raising=False)
    monkeypatch.setenv("BROWSER", "true")


@pytest.fixture
def local_zone():
    """Sets this computer's time zone."""
    if not hasattr(time, "tzset"):
        pytest.skip("Windows cannot change the zone of one process.")

    def set_to(name):
        patch.setenv("TZ", name)
        time.tzset()

    with pytest.MonkeyPatch.context() as patch:
        yield set_to
    time.tzset()


@pytest.fixture
def claude(tmp_path):
    return Claude(tmp_path / "claude")


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def run():
    """Run the command in this process. A refusal comes back as it does from `main`."""

    def invoke(*arguments, input=None, code=0):
        result = CliRunner().invoke(command_line, [str(each) for each in arguments], input=input)
        if isinstance(result.exception, RecapError):
            result.refusal = str(result.exception)
        elif not isinstance(result.exception, SystemExit | None):
            raise result.exception
        assert code in (result.exit_code, None), result.output + str(result.exception)
        return result

    return invoke


FIXED = ("--now", NOW.isoformat(), "--timezone", "UTC")


@pytest.fixture
def extract(run):
    return lambda *flags: [json.loads(line) for line in run("extract", *FIXED, *flags).stdout.splitlines()]


@pytest.fixture
def typed(extract):
    return lambda *flags: [row["text"] for row in extract(*flags)]


@pytest.fixture
def recap(run):
    return lambda *flags: json.loads(run(*FIXED, "--json", *flags).stdout)


@pytest.fixture(scope="session")
def models():
    """Holds the real base model, downloaded once: an ignored folder, or wherever RECAP_TEST_MODEL says."""
    folder = Path(os.environ.get("RECAP_TEST_MODEL") or ROOT / "lab" / "work" / "base")
    FULL.install(folder)
    return folder


@pytest.fixture(scope="session")
def base_folder(models):
    return FULL.folder(models)


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(params=["clone", "plugin"])
def client(request, tmp_path):
    with closing(Client(tmp_path, request.param)) as started:
        yield started
