"""No command but set-up tries to reach the network, or leaves a file that is not ours. Native code is seen too.

Each runs as a whole process in a namespace that has only loopback, whose counters show any attempt to leave it.
"""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import FIXED, ROOT
from tests.tools import needed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses network namespaces")

# Every address is made local, so that whatever is sent arrives at loopback and is counted there.
ISOLATED = """
ip link set lo up && ip route add local 0.0.0.0/0 dev lo || exit 97
"$@" >&2; status=$?
grep 'lo:' /proc/net/dev
exit $status
"""


@pytest.fixture
def isolated(tmp_path):
    """Gives what a command printed, how many packets it sent, and the files that its home and /tmp gained."""
    for program in ("unshare", "ip"):
        needed(shutil.which(program), "Install util-linux and iproute2.")
    scratch = {name: tmp_path / "scratch" / name for name in ("HOME", "TMPDIR")}
    for folder in scratch.values():
        folder.mkdir(parents=True)
    kept = ("PATH", "CLAUDE_CONFIG_DIR", "EMOTIONAL_RECAP_HOME", "BROWSER")
    environment = {name: os.environ[name] for name in kept} | {name: str(path) for name, path in scratch.items()}

    def run(*arguments, input=""):
        command = ["unshare", "--map-root-user", "--net", "sh", "-c", ISOLATED, "sh", sys.executable, *arguments]
        done = subprocess.run(
            command, env=environment, cwd=scratch["HOME"], input=input, capture_output=True, text=True
        )
        needed(sys.executable if done.stdout else None, f"No network namespace could be made: {done.stderr}")
        assert done.returncode == 0, done.stderr
        left = [path for path in (tmp_path / "scratch").rglob("*") if path not in scratch.values()]
        return done.stderr, int(done.stdout.partition(":")[2].split()[1]), left

    return run


def test_the_check_sees_a_packet_sent_by_native_code(isolated):
    _, packets, _ = isolated("-c", "import os; os.system('bash -c \"echo > /dev/udp/127.0.0.1/9\"')")
    assert packets > 0


@pytest.mark.parametrize("reader", ["light", "full"])
def test_a_recap_sends_nothing_and_leaves_nothing(isolated, claude, run, base_folder, reader):
    claude.write("Why does this sentence have quite enough words in it to be graded?", "perfect, thank you!", "qué tal")
    run("model", "install", "--from", base_folder)
    printed, packets, left = isolated(ROOT / "scripts" / "recap.py", *FIXED, "--reader", reader, "--json")
    assert (json.loads(printed.splitlines()[0])["reader"], packets, left) == (reader, 0, [])


def test_installing_from_a_folder_and_loading_every_module_does_neither(isolated, base_folder):
    assert isolated(ROOT / "scripts" / "recap.py", "model", "install", "--from", base_folder)[1:] == (0, [])
    everything = (
        f"import sys, pkgutil, importlib; sys.path.insert(0, {str(ROOT / 'scripts')!r}); import emotional_recap as r\n"
        "for m in pkgutil.walk_packages(r.__path__, 'emotional_recap.'):\n"
        "    m.name.endswith('__main__') or importlib.import_module(m.name)\n"
        "import jsonschema, textstat, rich.progress"
    )
    assert isolated("-c", everything)[1:] == (0, [])
