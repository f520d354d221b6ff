"""The launcher, on a bundle whose one library is a tiny wheel made here, so that real installs are quick."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from _bootstrap import building, environments, failures, pythons, start
from tests.conftest import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It spells POSIX paths.")

COMMAND = "import sys\n\ndef main():\n    import first\n    print(first.NAME, *sys.argv[1:])\n"


class Bundle:
    def __init__(self, folder):
        self.folder, self.wheels, self.python = folder, folder / "wheels", folder / "bare" / "bin" / "python"
        for part in ("_bootstrap", "emotional_recap/core"):
            shutil.copytree(ROOT / "scripts" / part, folder / "scripts" / part)
        shutil.copy(ROOT / "scripts" / "recap.py", folder / "scripts")
        (folder / "scripts" / "emotional_recap" / "__init__.py").touch()
        (folder / "scripts" / "emotional_recap" / "cli.py").write_text(COMMAND)
        venv.create(folder / "bare", symlinks=True)
        self.wheels.mkdir()
        self.publish("first")
        self.want("first")

    def publish(self, name):
        with zipfile.ZipFile(self.wheels / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
            code, info = f"NAME = {name!r}\n", f"{name}-1.0.dist-info"
            wheel.writestr(f"{name}.py", code)
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", f"{name}.py,,{len(code)}\n{info}/METADATA,,\n{info}/WHEEL,,\n")

    def want(self, *names):
        (self.folder / "pyproject.toml").write_text(f"dependencies = {list(names)}\n".replace("'", '"'))

    def run(self, *arguments, python=None):
        environment = {name: os.environ[name] for name in ("HOME", "XDG_CACHE_HOME", "EMOTIONAL_RECAP_HOME")}
        environment |= {"PATH": str(self.python.parent), "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
        environment |= {"PIP_FIND_LINKS": str(self.wheels), "UV_OFFLINE": "1"}
        command = [python or self.python, self.folder / "scripts" / "recap.py", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture
def bundle(tmp_path):
    return Bundle(tmp_path / "bundle")


def test_an_update_that_cannot_be_installed_leaves_the_old_libraries_working(bundle):
    assert bundle.run().stdout == "first\n"
    (old,) = environments.folders()
    bundle.want("first", "second")
    offline = bundle.run()
    assert (offline.returncode, offline.stdout, environments.folders()) == (0, "first\n", [old])
    assert "no build (wheel)" in offline.stderr

    bundle.publish("second")
    assert "Installing" in bundle.run().stderr
    assert len(environments.folders()) == 2
    os.utime(os.path.join(old, "ready"), (1, 1))  # noqa: PTH118
    assert (bundle.run().stderr, old in environments.folders()) == ("", False)


@pytest.mark.parametrize("part", ["lib/*/site-packages/first.py", "bin/python"])
def test_a_broken_environment_is_rebuilt_without_a_traceback(bundle, tmp_path, part):
    bundle.run()
    (broken,) = tmp_path.glob(f"cache/emotional-recap/environments/*/{part}")
    broken.unlink()
    broken.write_text("half a fi")
    mended = bundle.run("again")
    assert (mended.returncode, mended.stdout, "Traceback" in mended.stderr) == (0, "first again\n", False)
    assert bundle.run().stderr == ""


@pytest.mark.parametrize("command", ["capture", "statusline", "weekly-line"])
def test_nothing_unattended_installs_before_a_first_recap(bundle, command):
    done = bundle.run(command)
    assert (done.returncode, done.stdout + done.stderr, environments.folders()) == (0, "", [])


def test_capture_installs_what_an_update_needs_unless_it_is_off(bundle, state):
    state.mkdir()
    (state / "told-of-capture.txt").touch()
    (state / "preferences.md").write_text("- Auto capture: No\n")
    assert bundle.run("capture").stdout == ""
    (state / "preferences.md").unlink()
    assert bundle.run("capture").stdout == "first capture\n"


@pytest.mark.skipif("RECAP_TEST_OLD_PYTHON" not in os.environ, reason="RECAP_TEST_OLD_PYTHON names no Python 3.9.")
def test_a_real_old_python_hands_over_to_a_newer_one(bundle):
    assert bundle.run("hello", python=os.environ["RECAP_TEST_OLD_PYTHON"]).stdout == "first hello\n"


@pytest.fixture
def launch(monkeypatch):
    """In this process, on a Python with none of the libraries. Gives the command that it would hand over to."""

    def handing_over(python):
        raise SystemExit(f"run with {python}")

    def launched(*arguments):
        os.environ.pop(start._ENVIRONMENT, None)
        monkeypatch.setattr(sys, "argv", ["recap.py", *arguments])
        with pytest.raises(SystemExit) as ending:
            start.launch("emotional_recap.cli")
        return str(ending.value)

    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr("_bootstrap.libraries.are_here", lambda _: False)
    monkeypatch.setattr(start, "_run_with", handing_over)
    monkeypatch.setattr(pythons, "_USUAL_FOLDERS", ())
    return launched


def test_an_old_python_looks_for_a_newer_one_and_then_for_uv_before_it_refuses(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    monkeypatch.setattr(building, "build", lambda *_: "uv's")
    os.environ["PATH"] = str(tmp_path)
    (tmp_path / "python3").symlink_to(shutil.which("false", path=os.defpath))
    assert "needs Python 3.10 or later" in launch()
    (tmp_path / "uv").touch(mode=0o700)
    assert launch() == "run with uv's/bin/python"
    (tmp_path / "python3.12").symlink_to(sys.executable)
    assert launch() == f"run with {tmp_path / 'python3.12'}"


def test_a_python_without_venv_is_told_the_remedy(launch, monkeypatch):
    monkeypatch.setattr(pythons, "uv", lambda: None)
    monkeypatch.setattr(sys, "executable", "false")
    assert "python3-venv" in launch()


@pytest.mark.parametrize(
    ("arguments", "is_full"),
    [("", False), ("model install --help", False), ("model install", True), ("model install multilingual", True)],
)
def test_the_full_extra_comes_only_with_a_model(launch, monkeypatch, arguments, is_full):
    monkeypatch.setattr(building, "build", lambda kind, requirements: " ".join(requirements))
    asked = launch(*arguments.split())
    assert ("jinja2" in asked, "onnxruntime" in asked) == (True, is_full)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED]", "company"),
        ("connection broken by 'ProxyError('Cannot connect to proxy.', OSError('Tunnel connection failed", "proxy"),
        ("connection broken by 'NewConnectionError(': [Errno 111] Connection refused')'", "could not be reached"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: Could not find a version that satisfies the requirement onnxruntime>=1.18", "for Python 3.15 on"),
    ],
)
def test_a_failed_install_names_its_real_cause(output, cause):
    ending = "\nERROR: No matching distribution found for onnxruntime>=1.18"
    assert cause in failures.explained(output + ending, "Python 3.15").partition("The installer said")[0]
