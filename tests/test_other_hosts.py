"""`skills install` and `skills remove`."""

import re
from pathlib import Path

import pytest
import yaml

from emotional_recap.app import other_hosts

NAMES = ["character-sheet", "emotional-memo", "emotional-recap"]


@pytest.fixture
def folder():
    return Path.home() / ".agents" / "skills"


def test_each_page_stands_alone_and_every_path_in_it_exists(run, folder):
    run("skills", "install")
    assert sorted(path.name for path in folder.iterdir()) == NAMES
    for name in NAMES:
        _, front, body = (folder / name / "SKILL.md").read_text(encoding="utf-8").split("---\n", 2)
        assert set(yaml.safe_load(front)) == {"name", "description", "license"}
        assert yaml.safe_load(front)["name"] == name
        assert not re.search(r"\$\{?(?:CLAUDE_|ARGUMENTS)", body)
        paths = re.findall(rf"{re.escape(other_hosts.ROOT.as_posix())}[\w./-]*\w", body)
        assert paths
        assert [path for path in paths if not Path(path).exists()] == []


def test_doctor_says_when_the_pages_are_out_of_date(run, folder):
    run("skills", "install")
    assert "skills install" not in run("doctor").stdout
    page = folder / "emotional-memo" / "SKILL.md"
    page.write_text(page.read_text(encoding="utf-8").replace("memo.py", "older.py"), encoding="utf-8")
    assert "skills install" in run("doctor").stdout
    run("skills", "install")
    assert "skills install" not in run("doctor").stdout


def test_a_skill_that_is_not_ours_is_neither_replaced_nor_removed(run, folder):
    (theirs := folder / "character-sheet" / "SKILL.md").parent.mkdir(parents=True)
    theirs.write_text("A sheet for my tabletop game")
    assert "character-sheet was not made by this command" in run("skills", "install", code=1).refusal
    run("skills", "remove")
    assert [path.read_text() for path in folder.rglob("*.md")] == ["A sheet for my tabletop game"]


def test_removing_leaves_what_the_person_added(run, folder):
    run("skills", "install")
    (folder / "emotional-memo" / "notes.txt").write_text("mine")
    run("skills", "remove")
    assert sorted(path.name for path in folder.rglob("*")) == ["emotional-memo", "notes.txt"]
