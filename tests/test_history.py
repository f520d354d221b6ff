import csv
import json
from pathlib import Path

import pytest

from tests.conftest import FIXED
from tests.histories import ago, user


@pytest.fixture
def months(run):
    def remembered(*flags):
        listed = json.loads(run("history", *FIXED, "--json", *flags).stdout)["months"]
        return [(each["start"][:7], each["messages"], each["imported"]) for each in listed]

    return remembered


@pytest.fixture
def log(claude):
    def write(*entries):
        rows = [
            {"display": text, "timestamp": at.timestamp() * 1000, "project": "/work/shop"}
            | ({"sessionId": session} if session else {})
            for session, at, text in entries
        ]
        claude.folder.mkdir(exist_ok=True)
        (claude.folder / "history.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))

    return write


def test_weeks_and_months_are_shown_and_exported(claude, run, tmp_path):
    claude.write(user("perfect, thank you!", ago(days=40)), "add a test", "ugh, so frustrating")
    text = run("history", *FIXED).stdout
    assert all(each in text for each in ("Jun 2026", "Aug 2026", "22 Jun 2026", "3 Aug 2026"))
    exported = run("history", *FIXED, "--by", "week", "--csv").stdout
    weeks = list(csv.DictReader(exported.splitlines()))
    assert [(each["start"], each["pleased"], each["plain"], each["tense"]) for each in weeks] == [
        ("2026-06-22", "1", "0", "0"),
        ("2026-08-03", "0", "1", "1"),
    ]
    for _ in range(2):
        run("history", *FIXED, "--by=week", "--csv", tmp_path / "weeks.csv")
    assert (tmp_path / "weeks.csv").read_text() == exported


def test_an_export_never_overwrites_another_file(run, tmp_path):
    (tmp_path / "budget.csv").write_text("rent,900")
    assert "not an earlier export" in run("history", "--csv", tmp_path / "budget.csv", code=2).stderr
    assert (tmp_path / "budget.csv").read_text() == "rent,900"


def test_old_prompts_are_imported_only_when_asked_marked_and_never_twice(claude, log, months, run):
    claude.write(user("in both", ago(hours=1)), name="kept")
    old = [("gone", ago(days=100), "add a test"), (None, ago(days=70), "from before there were ids")]
    log(*old, ("kept", ago(hours=1), "in both"), (None, ago(hours=1), "in both"))
    assert months() == [("2026-08", 1, 0)]
    imported = [("2026-04", 1, 1), ("2026-05", 1, 1), ("2026-08", 1, 0)]
    assert months("--import") == months("--import") == months() == imported
    assert "Apr 2026*" in run("history", *FIXED).stdout
    log()
    assert months("--import") == imported
    claude.write(user("add a test", ago(days=100)), name="gone")
    assert months()[0] == ("2026-04", 1, 0)


def test_a_conversation_remembered_from_its_transcript_is_not_imported_once_that_is_deleted(claude, log, months):
    path = claude.write(user("add a test", ago(days=40)), name="one")
    log(("one", ago(days=40), "add a test"))
    months()
    path.unlink()
    assert months("--import") == [("2026-06", 1, 0)]


def test_an_import_takes_only_prose_and_nothing_private(log, months):
    typed = [
        "!ls",
        "/model opus",
        "[Pasted text #1 +9 lines]",
        "/emotional-recap how was it",
        "/review the refund path",
        "ok",
    ]
    private = [
        ("a", "/emotional-memo"),
        ("a", "we argued"),
        ("a", "/branch"),
        ("b", "in the branch"),
        ("c", "back to work"),
    ]
    entries = [*(("a", text) for text in typed), *private]
    log(*((session, ago(days=100, minutes=-number), text) for number, (session, text) in enumerate(entries)))
    assert months("--import") == [("2026-04", 3, 3)]


def test_an_import_respects_what_was_forgotten(log, months, run):
    log(("a", ago(days=100), "forgotten"), ("b", ago(days=70), "kept"))
    run("forget", *FIXED, "--until", "2026-04-30", "--yes")
    assert months("--import") == [("2026-05", 1, 1)]


@pytest.mark.parametrize(
    ("window", "heading"), [("14d", "09    12    15"), ("30d", "Week of  Mon"), ("90d", "Calendar ")]
)
def test_days_are_drawn_by_the_hour_then_the_week_then_the_month(claude, recap, window, heading):
    claude.write(*(user("add a test", ago(days=days, hours=1)) for days in range(95)))
    markdown, html = (Path(path).read_text(encoding="utf-8") for path in recap("--window", window)["reports"].values())
    assert heading in markdown.partition("## 02")[0]
    assert ('class="ribbon"' if window == "14d" else 'class="calendar"') in html
