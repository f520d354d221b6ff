"""The skill, the manifests and the docs agree with the code."""

import json
import re

import click
import pytest
import yaml

from emotional_recap import __version__, cli
from emotional_recap.core.bundle import REFERENCE
from emotional_recap.report import citations
from lab import citations_page
from tests.conftest import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("reference/*.md")])


def flags_of(command):
    own = {flag for each in command.params if isinstance(each, click.Option) and not each.hidden for flag in each.opts}
    return own.union(*map(flags_of, getattr(command, "commands", {}).values()))


def flags_in(name):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", (ROOT / name).read_text(encoding="utf-8")))


def test_the_skill_pre_approves_the_very_command_that_it_runs():
    _, header, body = (ROOT / "SKILL.md").read_text(encoding="utf-8").split("---\n", 2)
    settings = yaml.safe_load(header)
    assert (settings["name"], settings["disable-model-invocation"]) == ("emotional-recap", True)
    assert re.match(r"Bash\((.*?) \*\)", settings["allowed-tools"])[1] in body


def test_the_skill_names_only_real_flags_and_the_manual_names_them_all():
    assert flags_in("SKILL.md") <= flags_of(cli.recap) <= flags_in("docs/commands.md")


def test_the_manifests_describe_this_version():
    plugin, market = (
        json.loads((ROOT / ".claude-plugin" / f"{name}.json").read_text()) for name in ("plugin", "marketplace")
    )
    assert (plugin["version"], plugin["skills"][0]) == (__version__, "./")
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
