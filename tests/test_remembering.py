"""The ledger never loses a day, and never invents one."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from datetime import timedelta

import pytest

from emotional_recap.affect import readers
from emotional_recap.core import files
from emotional_recap.ledger import database, migrations
from tests.conftest import FIXED, ROOT
from tests.histories import NOW, Claude, ago, user

TENSE = "ugh, this is so frustrating"


@pytest.fixture
def at(run):
    """A recap made so many days after NOW, by this computer's clock."""
    return lambda days, *flags: json.loads(run("--now", ago(days=-days).isoformat(), "--json", *flags).stdout)


def work_on(claude, days, hour=10, **fields):
    """A conversation on each of the days, counted from NOW. The file is as old as its last row."""
    for day in days:
        start = NOW.replace(hour=hour) + timedelta(days=day)
        rows = [user("add a test", start + timedelta(minutes=minutes), **fields) for minutes in range(2)]
        path = claude.write(*rows, name=f"day{day}")
        os.utime(path, (start.timestamp() + 60,) * 2)


def sweep(claude, today):
    for path in claude.folder.glob("projects/*/*.jsonl"):
        if path.stat().st_mtime < ago(days=30 - today).timestamp():
            path.unlink()


@pytest.mark.parametrize(("mishap", "total"), [("emptied", 20), ("restored", 20), ("begun again", 21)])
def test_only_forget_removes_anything(claude, recap, state, mishap, total):
    path = claude.write(*(f"step {number}" for number in range(20)), name="one")
    recap()
    path.write_bytes(b"".join(path.read_bytes().splitlines(True)[: 5 if mishap == "restored" else 0]))
    if mishap == "begun again":
        claude.write("a new start", name="one")
    assert recap()["messages"] == total
    claude.write("one more", name="one", mode="a")
    assert recap()["messages"] == total + 1
    (state / "ledger.sqlite3").unlink()
    assert recap()["messages"] == total + 1


@pytest.mark.parametrize("way", ["linked back", "linked back, and named by its new place", "named by its new place"])
def test_a_moved_folder_is_one_history(claude, recap, run, extract, tmp_path, monkeypatch, way):
    old = claude.write(user("long ago", ago(days=60)))
    claude.write(TENSE)
    run("correct", extract()[0]["id"], "plain")
    old.unlink()
    moved = claude.folder.rename(tmp_path / "moved")
    if "linked" in way:
        claude.folder.symlink_to(moved)
    if "named" in way:
        monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(moved))
    assert [recap("--window", "90d")[key] for key in ("messages", "tense")] == [2, 0]


def test_days_that_no_run_saw_are_unknown_and_not_off(claude, at, run, local_zone):
    local_zone("UTC")
    work_on(claude, range(-5, 1))
    at(0)
    work_on(claude, set(range(1, 43)) - {40})
    claude.write(user("an old conversation", ago(days=-3)), user("taken up again", ago(days=-41)))
    sweep(claude, 42)
    rhythm = at(42, "--window", "42d")["rhythm"]
    assert (rhythm["days_off"], rhythm["days_unknown"]) == (1, 11)
    weeks = json.loads(run("history", "--now", ago(days=-42).isoformat(), "--json").stdout)["months"]
    assert sum(month["days_unknown"] for month in weeks) == 11


@pytest.mark.parametrize(("uses_an_editor", "off", "unknown"), [(False, 1, 0), (True, 0, 1)])
def test_the_prompt_log_fills_unknown_days_where_it_can(claude, at, local_zone, uses_an_editor, off, unknown):
    local_zone("UTC")
    days = sorted(set(range(-5, 43)) - {7})
    work_on(claude, days[:6])
    at(0)
    work_on(claude, days[6:])
    sweep(claude, 42)
    logged = [
        {"display": "add a test", "timestamp": ago(days=-day, hours=2).timestamp() * 1000, "sessionId": f"day{day}"}
        for day in days
        if not (uses_an_editor and day > 30)
    ]
    lines = [json.dumps({**prompt, "project": "/work/shop"}) for prompt in logged]
    (claude.folder / "history.jsonl").write_text("\n".join(lines))
    rhythm = at(42, "--window", "42d")["rhythm"]
    assert (rhythm["days_off"], rhythm["days_unknown"]) == (off, unknown)


def test_a_day_in_another_project_or_a_forgotten_one_is_no_day_off(claude, recap, run):
    work_on(claude, [-6, -5, -2, 0])
    assert recap("--window", "7d")["rhythm"]["days_off"] == 3
    assert recap("--window", "7d", "--scope", "shop")["rhythm"]["days_off"] == 0
    run("forget", "--since", "2026-08-03T09:00", "--until", "2026-08-03T11:00", "--yes", *FIXED)
    assert [recap("--window", "7d")["rhythm"][key] for key in ("days_off", "days_unknown")] == [3, 1]


def test_a_message_keeps_the_zone_in_which_it_was_recorded(claude, at, local_zone):
    local_zone("Asia/Tokyo")
    work_on(claude, range(-28, 0), hour=1)
    at(0)
    local_zone("Europe/London")
    for path in claude.folder.glob("projects/*/*.jsonl"):
        path.write_bytes(b"\n" + path.read_bytes())
    kept, overruled = at(0, "--window", "30d"), at(0, "--window", "30d", "--timezone", "Europe/London")
    assert (kept["hours"][10], kept["rhythm"]["late_days"], overruled["hours"][2]) == (56, 0, 56)


def test_after_a_journey_a_date_means_the_day_that_is_shown_and_no_day_off_appears(claude, at, run, local_zone):
    local_zone("Asia/Tokyo")
    work_on(claude, range(-20, 1), hour=0)
    at(0)
    local_zone("America/Los_Angeles")
    now = ("--now", NOW.isoformat())
    assert "Days off" not in run("compare", "--window", "7d", *now).stdout
    one_day = ("--since", "2026-07-27", "--until", "2026-07-27")
    assert at(0, *one_day)["days"] == [{"date": "2026-07-27", "messages": 2}]
    run("forget", *one_day, "--yes", *now)
    left = {day["date"] for day in at(0, "--window", "30d")["days"] if day["messages"]}
    assert left & {"2026-07-26", "2026-07-27", "2026-07-28"} == {"2026-07-26", "2026-07-28"}


def test_a_window_in_an_unseen_gap_is_not_called_empty_or_the_start_of_the_history(claude, at):
    work_on(claude, range(-90, -80))
    at(-80)
    sweep(claude, 0)
    work_on(claude, range(-25, 0))
    assert "went unseen" in at(0, "--since", "2026-06-10", "--until", "2026-06-15")["summary"]
    assert "as far back" not in at(0, "--since", "2026-07-01", "--until", "2026-07-15")["summary"]


def test_forget_names_the_check_ins_that_go_and_a_sitting_that_it_would_cut(claude, run):
    midnight = NOW.replace(day=3, hour=0)
    claude.write(*(user("add a test", midnight + timedelta(minutes=minutes)) for minutes in (-20, 20)))
    run("checkin", "low", "--date", "2026-08-03", "--note", "a long one", *FIXED)
    asked = run("forget", "--since", "2026-08-03", "--until", "2026-08-03", *FIXED, code=1)
    assert "1 message, 1 check-in with any note" in asked.refusal
    assert "cuts through a sitting, at 00:00 on 2026-08-03" in asked.stderr
    assert "earlier note stays" in run("checkin", "good", "--date", "2026-08-03", *FIXED).stdout


def test_two_sources_may_use_one_id(claude, recap, run, tmp_path, monkeypatch):
    claude.write(user(TENSE, uuid="1"))
    recap()
    Claude(tmp_path / "other").write(user("perfect, thank you!", uuid="1"))
    with monkeypatch.context() as patch:
        patch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "other"))
        assert recap()["pleased"] == 1
        run("correct", "1", "plain")
    assert recap()["tense"] == 1


@pytest.mark.parametrize(("days_later", "is_shown"), [(0, True), (13, True), (15, False)])
def test_distress_is_noticed_on_the_way_in_and_waits_two_weeks(claude, run, at, state, days_later, is_shown):
    path = claude.write("i want to die", "add a test")
    run("history", *FIXED)
    path.unlink()
    with closing(sqlite3.connect(state / "ledger.sqlite3")) as db:
        assert db.execute("SELECT value FROM notes WHERE name LIKE 'support%'").fetchall() == [("2026-08-05",)]
    first = at(days_later)
    assert (first["support_note"], "988" in first["summary"]) == (is_shown, is_shown)
    assert not at(days_later)["support_note"]


def test_history_and_a_recap_of_the_same_week_agree(claude, run, recap, base_folder, tmp_path, monkeypatch):
    (here := tmp_path / "shop").mkdir()
    monkeypatch.chdir(here)
    claude.write(TENSE, "why did you do that, again", "this is hopeless", "nice, that works", cwd=here)
    claude.write(TENSE, cwd="/work/blog")
    run("model", "install", "--from", base_folder)
    run("config", "set", "scope", "current")
    (week,) = json.loads(run("history", *FIXED, "--json").stdout)["weeks"]
    counts, keys = recap("--since", "2026-08-03"), ("messages", "pleased", "tense", "valence")
    assert [week[key] for key in keys] == [counts[key] for key in keys]
    assert (week["messages"], week["reader"][:4]) == (4, "full")


def test_no_lock_is_held_while_a_reader_works(claude, recap, state, monkeypatch):
    claude.write(TENSE)
    read, was_free = readers.light().read, []

    def reading(*arguments):
        with database.held(state, patience=0):
            was_free.append(True)
        return read(*arguments)

    monkeypatch.setattr(readers.light(), "read", reading)
    assert (recap()["messages"], was_free) == (1, [True])


def test_a_lock_that_is_never_let_go_is_named_in_the_end(claude, run, state, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.05)
    with database.held(state):
        assert "Another run is holding" in run(*FIXED, code=1).refusal


def test_an_impossible_date_blames_only_itself(run):
    error = run("explain", "2026-13-45", code=2).stderr
    assert ("2026-13-45" in error, "--until" in error) == (True, False)


def test_an_error_in_printing_is_not_blamed_on_the_state_folder(claude, state):
    claude.write("add a test")
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = [sys.executable, ROOT / "scripts" / "recap.py", *FIXED]
        error = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True).stderr
    assert ("No space left" in error, str(state) in error) == (True, False)


def test_a_migration_that_fails_leaves_format_1_whole(tmp_path, monkeypatch):
    path = shutil.copy(ROOT / "tests/data/recap-format-1/state/ledger.sqlite3", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        before = list(db.iterdump())
        monkeypatch.setattr(migrations, "_FORMAT_2", f"{migrations._FORMAT_2}; nonsense")
        with pytest.raises(sqlite3.OperationalError):
            migrations.migrate(db, list)
        assert (migrations.format_of(db), list(db.iterdump())) == (1, before)


class Killed(BaseException):
    pass


def test_a_year_of_mishaps_and_kills_loses_nothing(claude, run, at, state, tmp_path, monkeypatch, local_zone):
    """A kill stops a run at one of its commits. tests/test_failures.py does the same to real processes."""
    chance, typed, unseen, today = random.Random(13), set(), set(), -365
    change = database.Ledger.change

    def run_until_killed(commits):
        def dying(ledger):
            nonlocal commits
            if (commits := commits - 1) < 0:
                raise Killed
            return change(ledger)

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(database.Ledger, "change", dying)
            at(today, "--format", "md")

    for visit in range(26):
        gap = 42 if visit == 9 else min(chance.randint(8, 17), -today)
        days = [day for day in range(today + 1, today + gap + 1) if day % 7]
        local_zone(zone := "Asia/Tokyo" if visit % 5 == 2 else "UTC")
        work_on(claude, days, hour=1 if zone == "Asia/Tokyo" else 10)
        today += gap
        sweep(claude, today)
        on_disk = sorted(claude.folder.glob("projects/*/*.jsonl"))
        present = {day for day in days if any(path.stem == f"day{day}" for path in on_disk)}
        typed, unseen = typed | present, unseen | set(days) - present
        run_until_killed(chance.randrange(5))
        at(today, "--format", "md")
        victim = chance.choice(on_disk)
        if visit % 6 == 0:
            victim.write_bytes(b"")
        elif visit % 6 == 1:
            victim.write_bytes(victim.read_bytes().partition(b"\n")[0])
        elif visit % 6 == 2:
            (state / "ledger.sqlite3").write_bytes(b"damaged" * 999)
        elif visit % 12 == 3:
            place = claude.folder.resolve().rename(tmp_path / f"disk-{visit}")
            claude.folder.unlink(missing_ok=True)
            claude.folder.symlink_to(place)

    year = at(today, "--window", "1y", "--format", "md")
    assert len(unseen) > 5
    assert year["messages"] == year["hours"][10] == 2 * len(typed)
    assert year["rhythm"]["days_worked"] == len(typed)
    assert year["rhythm"]["days_unknown"] >= len(unseen)
    really_off = [day for day in range(-364, today) if day % 7 == 0]
    assert len(really_off) - 4 <= year["rhythm"]["days_off"] <= len(really_off)
