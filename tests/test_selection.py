import subprocess
from pathlib import Path

import pytest

from emotional_recap.sources.projects import project_at
from tests.conftest import FIXED
from tests.histories import ago, result, user


def test_a_project_is_named_for_the_folder_its_conversation_started_in(claude, extract):
    claude.write("one", user("two", cwd="/a/my_app.v2/out"), cwd="/a/my_app.v2")
    for folder in (r"C:\Users\dev\app", r"c:\Users\dev\app", "/home/robin", "/a/shop/.claude/worktrees/fix"):
        claude.write("hi", cwd=folder)
    assert [each["project"] for each in extract()] == ["my_app.v2", "my_app.v2", "app", "app", "home folder", "shop"]


def test_namesakes_are_told_apart_without_naming_the_person(claude, extract):
    for folder in ("/home/robin/api", "/home/robin/work/api"):
        claude.write("hi", cwd=folder)
    assert [each["project"] for each in extract()] == ["~/api", "work/api"]


def test_a_git_worktree_and_a_subfolder_belong_to_their_repository(claude, extract, typed, tmp_path, monkeypatch):
    main, tree = tmp_path / "shop", tmp_path / "hotfix"
    (main / "web").mkdir(parents=True)
    git = ["git", "-C", main, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["commit", "--allow-empty", "-m", "start"], ["worktree", "add", tree]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    for folder in (main, main / "web", tree, tmp_path):
        claude.write(f"in {folder.name}", cwd=folder)
    assert [each["project"] for each in extract()][:3] == ["shop"] * 3
    monkeypatch.chdir(tree)
    assert typed("--scope=current") == ["in shop", "in web", "in hotfix"]


@pytest.mark.parametrize("name", ["café", "my_app.v2"])
def test_the_current_project_is_found_from_a_subfolder(claude, typed, tmp_path, monkeypatch, name):
    (tmp_path / name / "src").mkdir(parents=True)
    claude.write("here", cwd=tmp_path / name)
    claude.write("above", cwd=tmp_path)
    claude.write("beside", cwd=tmp_path / f"{name}-2")
    monkeypatch.chdir(tmp_path / name / "src")
    assert typed("--scope", "current") == ["here"]


def test_windows_paths_match_whatever_their_case():
    assert project_at(r"C:\Users\dev\app").contains(project_at(r"c:\users\dev\App\src"))


@pytest.mark.parametrize("scope", ["shop", "SHOP", "work/shop", "/work/shop/", "-work-shop"])
def test_a_project_is_chosen_by_name_path_or_slug(claude, typed, scope):
    claude.write("wanted")
    claude.write("other", cwd="/work/workshop")
    assert typed(f"--scope={scope}") == ["wanted"]


def test_an_excluded_project_leaves_no_trace(claude, recap, state):
    claude.write("add a test", cwd="/work/api")
    alone = recap()
    claude.write("I hate this", result("x"), user("earlier", ago(days=1)), cwd="/secret/api")
    claude.write("and this", cwd="/secret/api/notes")
    hidden = recap("--exclude", "secret/api")
    for kind in ("md", "html"):
        assert Path(hidden["reports"][kind]).read_bytes() == Path(alone["reports"][kind]).read_bytes()
    assert not any(b"secret" in path.read_bytes() for path in state.rglob("*.md"))


def test_an_exclusion_that_matches_nothing_is_pointed_out(claude, run):
    claude.write("hi")
    assert "--exclude shpo matches no project" in run(*FIXED, "--exclude", "shpo", "--dry-run").stderr


def test_last_takes_the_conversations_most_recently_typed_in(claude, typed):
    claude.write(user("a1", ago(hours=9)), user("a2", ago(hours=1)))
    claude.write(user("b", ago(hours=5)))
    claude.write(user("c", ago(hours=2)))
    claude.write(result("no typing", ago(minutes=1)))
    assert typed("--last", "2") == ["a1", "c", "a2"]


def test_dates_are_whole_local_days(claude, typed):
    stamps = ["08-01T05:59", "08-01T06:00", "08-03T05:59", "08-03T06:00"]
    claude.write(*(user(each, f"2026-{each}:00Z") for each in stamps))
    assert typed("--since=2026-08-01", "--until=2026-08-02", "--timezone=america/denver") == stamps[1:3]


@pytest.mark.parametrize(
    ("flag", "value", "accepted"),
    [
        ("--window", "soon", "48h"),
        ("--window", "0h", "48h"),
        ("--since", "03/08/2026", "2026-08-03"),
        ("--since", "2027-01-01", "before now"),
        ("--until", "9999-01-01", "2026-08-03"),
        ("--now", "later", "2026-08-03"),
        ("--last", "0", "1 or more"),
        ("--timezone", "Mars/Olympus", "Europe/Lisbon"),
        ("--timezone", "../etc", "Europe/Lisbon"),
        ("--format", "pdf", "html"),
        ("--reader", "huge", "light"),
    ],
)
def test_a_bad_value_names_the_flag_and_what_it_accepts(run, flag, value, accepted):
    error = run(*FIXED, flag, value, code=2).stderr.splitlines()[-1]
    assert flag in error
    assert accepted in error


def test_a_flag_before_a_command_is_refused_and_not_ignored(run):
    assert "Put --exclude after" in run("--exclude", "diary", "extract", code=2).stderr
