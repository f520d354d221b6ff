"""The skill, the manifests and the docs agree with the code."""

import json
import re
import shutil
from importlib import import_module

import click
import pytest
import yaml

from emotional_recap.cli.recap import recap as command_line
from emotional_recap.core.bundle import REFERENCE
from emotional_recap.preferences import file as preferences
from emotional_recap.preferences import ratings
from emotional_recap.preferences.values import PARSERS, Preferences
from emotional_recap.report import citations
from lab import citations_page, design_page
from tests.conftest import ROOT

SKILLS = {
    "emotional-recap": ("SKILL.md", "emotional_recap.cli.recap"),
    "emotional-memo": ("skills/emotional-memo/SKILL.md", "emotional_recap.memo.cli"),
    "character-sheet": ("skills/character-sheet/SKILL.md", "emotional_recap.sheet.cli"),
}
FRONTMATTER = {"name", "description", "argument-hint", "disable-model-invocation", "allowed-tools", "license"}
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("reference/*.md")])


def commands_of(group):
    names = group.list_commands(None) if isinstance(group, click.Group) else ()
    return {name: group.get_command(None, name) for name in names}


COMMANDS = commands_of(command_line)


def flags_of(command):
    own = {flag for each in command.params if isinstance(each, click.Option) and not each.hidden for flag in each.opts}
    return own.union(*map(flags_of, commands_of(command).values()))


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", text))


@pytest.fixture(params=SKILLS)
def skill(request):
    """The name, the frontmatter, the body and the command-line module of each skill."""
    path, module = SKILLS[request.param]
    _, header, body = (ROOT / path).read_text(encoding="utf-8").split("---\n", 2)
    return request.param, yaml.safe_load(header), body, import_module(module)


def test_each_skill_pre_approves_only_the_launcher_that_it_runs_and_its_own_files(skill):
    name, settings, body, _ = skill
    assert (settings["name"], settings.get("disable-model-invocation", False)) == (name, name != "emotional-memo")
    assert 0 < len(settings["description"]) <= 1024
    assert set(settings) <= FRONTMATTER
    (launcher,) = set(re.findall(r'python3 ("\$\{CLAUDE_SKILL_DIR\}[\w./]+\.py")', body))
    assert ".." not in launcher  # no rule with a wildcard would match it
    forms = ["Bash(python3", "Bash(py", "Bash(python", "PowerShell(py", "PowerShell(python"]
    rules = [rule for rule in settings["allowed-tools"] if not rule.startswith("Read(/${CLAUDE_SKILL_DIR}/")]
    assert rules == [f"{form} {launcher} *)" for form in forms]
    assert body.count("\n") < (190 if name == "emotional-recap" else 240)


def test_each_command_flag_and_file_that_a_skill_names_exists(skill):
    name, _, body, module = skill
    (command,) = {
        each for each in vars(module).values() if isinstance(each, click.Group) and len(commands_of(each)) > 4
    }
    assert flags_in(body) <= flags_of(command) | (flags_of(command_line) if "recap.py" in body else set())
    for called in re.findall(r'\.py" ([a-z][^\n]*)', body) + re.findall(r"`([a-z-]+(?: [a-z]+)? --[^`]*)`", body):
        reached, words = command, called.split()
        while words and words[0] in commands_of(reached):
            reached = commands_of(reached)[words.pop(0)]
        assert reached is not command or called.startswith("--"), called
        assert flags_in(called) <= flags_of(reached), called
    folder = (ROOT / SKILLS[name][0]).parent
    assert [
        each for each in re.findall(r"\{CLAUDE_SKILL_DIR\}/([\w./-]*\w)", body) if not (folder / each).exists()
    ] == []


def test_the_skill_routes_every_command_and_its_questions_fit_the_host():
    body = (ROOT / "SKILL.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if not re.search(rf"`{name}[` ]", body)] == ["score"]
    questions = re.findall(r"^\| \d \| (\w+) \| (\S+) \| (.*) \|$", body, re.M)
    assert len(questions) == 12
    for header, key, options in questions:
        assert len(header) <= 12
        assert 2 <= len(options.split(" / ")) <= 4
        for option in options.split(" / "):
            value = re.sub(r".*\((.*)\)", r"\1", option).strip("`'")
            assert (
                ratings.answer(key[2:].replace("-", "_"), value) if key[0] == "-" else PARSERS[key](value) is not None
            )


def test_the_manual_names_every_flag_command_and_preference():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert flags_of(command_line) <= flags_in(manual)
    assert [name for name in COMMANDS if f"`{name}" not in manual] == []
    assert [key for key in PARSERS if f"`{key}`" not in (ROOT / "docs" / "preferences.md").read_text("utf-8")] == []


def test_the_example_preferences_are_the_defaults(tmp_path):
    shutil.copy(ROOT / "preferences.example.md", tmp_path / "preferences.md")
    settings = preferences.load(tmp_path)
    assert (settings.chosen, settings.warnings, settings.profile) == (Preferences(), [], [])


def test_the_design_contract_shows_the_stylesheets_tokens():
    assert design_page.PAGE.read_text(encoding="utf-8") == design_page.page()


def test_the_manifests_pin_no_version_so_that_every_commit_is_an_update():
    plugin, market = (
        json.loads((ROOT / ".claude-plugin" / f"{name}.json").read_text()) for name in ("plugin", "marketplace")
    )
    assert ("version" in plugin | market["plugins"][0], plugin["skills"][0]) == (False, "./")
    assert [each["name"] for each in market["plugins"]] == [plugin["name"]]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_citations_page_is_current():
    assert citations_page.PAGE.read_text(encoding="utf-8") == citations_page.page()


def test_cards_cite_only_listed_works_and_never_instruct():
    wording = (REFERENCE / "cards.yaml").read_text(encoding="utf-8")
    assert set(citations.keys_in(wording)) <= set(citations.works())
    assert not re.search(r"you (should|must|felt|feel)\b|\b(fix|stop|treatment|therapy|bedtime)\b", wording, re.I)
