"""Files and settings of the kinds that have broken similar tools."""

import json
import os
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.conftest import FIXED, ROOT
from tests.histories import ago, result, row, user


def test_an_old_message_in_a_file_touched_today_is_outside_the_window(claude, typed):
    claude.write(user("old", ago(days=30)), "new", user("future", ago(hours=-1)))
    assert typed() == ["new"]


def test_hours_and_days_are_local(claude, recap):
    claude.write(user("evening", "2026-08-04T21:32:00Z"), user("night", "2026-08-04T02:00:00Z"))
    assert recap("--timezone", "America/Sao_Paulo", "--dry-run")["hours"][18] == 1
    assert recap("--timezone=America/Denver", "--dry-run")["days"][0] == {"date": "2026-08-03", "messages": 1}


def test_damaged_lines_cost_only_themselves_and_one_warning(claude, run):
    path = claude.write("first", row("brand-new-kind", secret="hunter2"))
    untimed = {key: value for key, value in user("hunter2").items() if key != "timestamp"}
    damage = [
        b"null",
        b"[]",
        json.dumps(row("user", message=None)).encode(),
        json.dumps(untimed).encode(),
        b"[" * 10**5,
    ]
    mis_saved = json.dumps(user("café"), ensure_ascii=False).encode("cp1252")
    path.write_bytes(path.read_bytes() + b"\n".join([*damage, mis_saved, b'{"type":"user","mess']))
    output = run("extract", *FIXED)
    assert [json.loads(line)["text"] for line in output.stdout.splitlines()] == ["first", "caf\ufffd"]
    assert output.stderr == "Warning: 7 damaged transcript lines were skipped or repaired; everything else was read.\n"


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-8", "\n\n")])
def test_a_file_saved_another_way_reads_the_same(claude, extract, encoding, newline):
    path = claude.write("it’s fine\u2028really", "second")
    clean = extract()
    lines = [json.dumps(json.loads(line), sort_keys=True, ensure_ascii=False) for line in path.read_text().splitlines()]
    path.write_bytes(newline.join(lines).encode(encoding))
    assert len(clean) == 2
    assert extract() == clean


def test_a_lone_surrogate_is_kept_and_the_report_is_written(claude, typed, recap):
    claude.write("perfect \udcb2 thanks", cwd="/work/odd\udcb2")
    assert typed() == ["perfect \udcb2 thanks"]
    assert all(Path(path).stat().st_size for path in recap()["reports"].values())


@pytest.mark.parametrize("locale", [{"LC_ALL": "C", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}])
def test_output_is_right_in_any_locale(claude, locale):
    claude.write("it’s 完成", cwd="/work/café")

    def output(*arguments):
        command = [sys.executable, ROOT / "scripts" / "recap.py", *arguments, *FIXED]
        return subprocess.run(command, env=os.environ | locale, capture_output=True, check=True).stdout.decode()

    assert json.loads(output("extract"))["text"] == "it’s 完成"
    assert "café" in Path(json.loads(output("--json"))["reports"]["md"]).read_text(encoding="utf-8")


def test_a_transcript_is_streamed(claude, typed):
    path = claude.write(*[result("x" * 20_000)] * 1000, "at the end")
    tracemalloc.start()
    assert typed() == ["at the end"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 4


def test_transcripts_are_never_written_to(claude, recap):
    path = claude.write("hello")
    before = (path.read_bytes(), path.stat().st_mtime_ns, sorted(claude.folder.rglob("*")))
    recap()
    assert (path.read_bytes(), path.stat().st_mtime_ns, sorted(claude.folder.rglob("*"))) == before


@pytest.mark.parametrize(
    "strange",
    [user([{"type": "prose", "body": "hi"}]), user("hi", origin={"kind": "keyboard"}), row("user", body="hi")],
)
def test_user_rows_that_are_all_unrecognised_suggest_a_new_format(claude, run, strange):
    claude.write(strange)
    output = run(*FIXED)
    assert "format may have changed" in output.stderr
    assert "quiet" not in output.stdout


def test_a_history_of_scripted_runs_suggests_nothing(claude, run):
    claude.write(user("review this", entrypoint="sdk-cli"))
    assert "Warning" not in run(*FIXED).stderr


def test_a_window_longer_than_the_history_says_what_it_covered(claude, recap):
    claude.write(user("oldest", ago(days=30)), "newest")
    long, short = (
        Path(recap("--window", length)["reports"]["md"]).read_text(encoding="utf-8") for length in ("60d", "7d")
    )
    assert "only covers 6 July to 5 August 2026" in long
    assert "only covers" not in short


_KEYS = "type message content text attachment prompt origin kind toolUseResult answers questions options timestamp uuid"
_VALUES = st.recursive(
    st.sampled_from(
        [None, True, 1e400, -1, "", "user", "text", "tool_result", "queued_command", "9999-12-31T23:59-23:00"]
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_KEYS.split()), inner, max_size=4),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(_KEYS.split()), _VALUES))
def test_no_shape_of_row_stops_the_rest_being_read(claude, typed, odd):
    claude.write({**result("x"), **odd}, "after", name="one")
    assert "after" in typed()
