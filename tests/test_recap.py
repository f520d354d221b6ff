"""The whole path, from transcripts to saved reports."""

import json
import os
import re
import stat
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from pathlib import Path

import jsonschema
import pytest
from markdown_it import MarkdownIt

from emotional_recap.core import browser
from emotional_recap.core.bundle import REFERENCE
from emotional_recap.runs.reports import claimed_names, write_all
from tests.conftest import FIXED, ROOT
from tests.histories import NOW, ago, user

SCHEMA = json.loads((REFERENCE / "recap.schema.json").read_text())
MIXED = ("add a test for the parser", "perfect, thank you!", "ugh, this is so frustrating", "warum geht das nicht")
NUMBERS = [f"{number:02}" for number in range(1, 13)]


def reports(result):
    return [Path(result["reports"][kind]).read_text(encoding="utf-8") for kind in ("md", "html")]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("messages", [MIXED, ["ok"], ["run the tests"] * 30, ["почему не работает"], MIXED * 100])
def test_any_history_gives_twelve_sections_in_both_formats_and_valid_json(claude, recap, messages):
    claude.write(*(user(text, ago(minutes=7 * number)) for number, text in enumerate(messages)))
    result = recap()
    markdown, html = reports(result)
    jsonschema.validate(result, SCHEMA)
    assert set(result) == set(SCHEMA["properties"])
    assert result["messages"] == sum(result["hours"]) == sum(day["messages"] for day in result["days"]) == len(messages)
    assert re.findall(r"^## (\d\d) ", markdown, re.M) == NUMBERS
    assert re.findall(r'class="num" aria-hidden="true">(\d\d)<', html) == NUMBERS
    assert len(result["summary"].splitlines()) <= 6


def test_each_message_is_counted_by_its_reading_and_none_need_be_quoted(claude, recap):
    claude.write(*MIXED)
    result = recap("--no-quotes")
    assert [result[each] for each in ("plain", "pleased", "tense", "unscored")] == [1, 1, 1, 1]
    for report in reports(result):
        assert "frustrating" in report
        assert "not in English went unscored" in report
        assert not any(text in report for text in MIXED)


def test_the_same_history_twice_gives_the_same_report_under_another_name(claude, recap, state):
    claude.write(*MIXED)
    first, second = recap(), recap()
    assert reports(first) == reports(second)
    assert Path(first["reports"]["md"]).name == "2026-08-05-1200-recap.md"
    assert Path(second["reports"]["md"]).name == "2026-08-05-1200-2-recap.md"
    assert len(list((state / "sessions").iterdir())) == 2


def test_runs_at_the_same_moment_each_get_their_own_names(tmp_path):
    def save(number):
        with claimed_names(NOW, tmp_path / "reports", "recap", tmp_path / "log") as paths:
            return write_all(paths, {"md": str(number), "log": str(number)})

    with ThreadPoolExecutor(8) as pool:
        saved = list(pool.map(save, range(16)))
    assert [(each["md"].read_text(), each["log"].read_text()) for each in saved] == [
        (str(n), str(n)) for n in range(16)
    ]


def test_the_run_log_has_counts_and_paths_and_everything_is_private(claude, recap, state):
    claude.write(*MIXED)
    result = recap()
    log = (state / "sessions" / "2026-08-05-1200.md").read_text()
    assert "- messages: 4\n" in log
    assert f"- report_html: {json.dumps(result['reports']['html'])}\n" in log
    assert {stat.S_IMODE(path.stat().st_mode) for path in [state, *state.rglob("*")]} == {0o600, 0o700}


@pytest.mark.parametrize(("wanted", "other"), [("md", "html"), ("html", "md")])
def test_one_format_goes_to_the_chosen_folder(claude, recap, tmp_path, wanted, other):
    claude.write("hi")
    written = recap("--format", wanted, "--report-dir", tmp_path / "out")["reports"]
    assert [str(path) for path in (tmp_path / "out").iterdir()] == [written[wanted]]
    assert written[other] is None


def test_a_dry_run_stores_nothing(claude, run, state):
    claude.write(*MIXED)
    assert "4 messages in 1 conversation" in run(*FIXED, "--dry-run", "--no-quotes", "--force").stdout
    assert not state.exists()


def test_an_empty_window_gets_a_kind_note_and_no_report(claude, run, recap, state):
    claude.write(user("add a test", ago(days=9)))
    assert "quiet stretch" in run(*FIXED).stdout
    jsonschema.validate(recap(), SCHEMA)
    assert not (state / "reports").exists()


def test_the_demo_is_a_full_report_that_touches_nothing_of_the_users(claude, recap, state, tmp_path, monkeypatch):
    claude.write("private", cwd="/work/diary")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    result = recap("--demo")
    assert result["messages"] > 100
    assert "gave way" in result["headline"]
    assert (result["plain"] > 0.9 * result["messages"], len(result["highlights"]) >= 3) == (True, True)
    assert all("invented" in report and "diary" not in report for report in reports(result))
    assert not state.exists()


def test_a_shared_copy_has_no_project_word_or_clock_hour(claude, recap):
    claude.write(*(user(text, ago(hours=3 * number)) for number, text in enumerate(MIXED * 3)), cwd="/work/acme")
    result = recap("--share")
    assert result["reports"]["md"].endswith("-shared.md")
    for text in (reports(result)[0], Parsed(reports(result)[1].partition("</style>")[2]).text, json.dumps(result)):
        assert not re.search(r"acme|frustrating|\d\d:\d\d|morning|late night|three hours", text)


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "**a** [b](c) `d` |e| _f_ &amp; ~~g~~", "{{7*7}} [sun2020]"]
)
def test_markup_in_a_project_name_is_text_in_both_formats(claude, recap, name):
    claude.write("perfect, thank you!", cwd=f"/work/{name}")
    markdown, html = reports(recap())
    for page in (html, MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)):
        assert name in Parsed(page).text
        assert not Parsed(page).tags & {"img", "script", "s"}


def test_a_folder_that_cannot_be_written_is_named(claude, run, tmp_path):
    claude.write("hi")
    (tmp_path / "file").touch()
    assert (
        f"Cannot write to {tmp_path / 'file' / 'out'}"
        in run(*FIXED, "--report-dir", tmp_path / "file/out", code=1).refusal
    )


@pytest.mark.parametrize(("flags", "opens"), [((), 1), (("--no-open",), 0), (("--format=md",), 0), (("--dry-run",), 0)])
def test_the_browser_opens_only_on_a_new_html_report(claude, recap, monkeypatch, flags, opens):
    claude.write("hi")
    started = []
    monkeypatch.setenv("BROWSER", "browser --new-tab")
    monkeypatch.setattr(browser, "_started", started.append)
    html = recap(*flags)["reports"]["html"]
    assert started == [["browser", "--new-tab", html]] * opens


def test_progress_shows_on_a_terminal_and_stays_out_of_the_results(claude):
    claude.write(*MIXED)
    controller, screen = pytest.importorskip("pty").openpty()
    impatient = "from emotional_recap.cli import main, terminal; terminal._PATIENCE_SECONDS = 0; main()"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts"), "TERM": "xterm"}
    command = [sys.executable, "-c", impatient, *FIXED, "--json", "--dry-run"]
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=screen, env=environment, check=True).stdout
    assert b"Reading" in os.read(controller, 1 << 16)
    assert json.loads(output)["messages"] == 4
