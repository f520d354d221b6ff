import json
import os
import random
import re
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import jsonschema
import pytest
import yaml

from emotional_recap.core.bundle import ROOT
from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import brief, cli, debrief, last_time, page, reading, schema, store, update
from emotional_recap.sheet.redaction import Redaction
from lab.sheet_benchmark import long_sheet
from lab.sheet_example import conversations, played
from tests.histories import user
from tests.sheet.conftest import DATA, TODAY, foe, old_sheet

WALK = {"_partial": True, "_xpLog": [{"amount": 30, "reason": "Walked"}]}


def sample(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def cut_to(shape, value):
    """Without the keys that were added since the sample was made."""
    if isinstance(shape, dict):
        return {key: cut_to(inner, value[key]) for key, inner in shape.items()}
    return [cut_to(*pair) for pair in zip(shape, value, strict=True)] if isinstance(shape, list) else value


def test_twenty_conversations_play_through_to_the_stored_samples(sheet):
    script = conversations()
    assert len(script) == 20
    for each in script:
        result = sheet.json("apply", input=each["update"])
        assert [result["level"], result["xp"], result["xpToNext"]] == each["standing"], each["sum"]
    jsonschema.validate(sheet.stored, schema.whole())
    assert (sheet.stored, result) == (sample("data.json"), sample("apply-output.json"))
    shown, earlier_brief = {**sheet.json("show", "--today", "2026-06-10"), "file": ""}, sample("show-output.json")
    assert cut_to(earlier_brief, shown) == earlier_brief
    assert {sheet.json("apply", input=each["update"])["status"] for each in script} == {"repeated"}


def test_the_same_update_awards_once_and_another_that_day_lands(sheet):
    sheet("apply", input={"name": "Wren"})
    respelled = "_xpLog:\r\n- reason: |\r\n    Walked\r\n  amount: 30.0\r\n_partial: true\r\n"
    assert [sheet.json("apply", input=each)["xp"] for each in (WALK, respelled, {**WALK, "health": 5})] == [30, 30, 60]


def test_a_dry_run_prints_the_debrief_and_writes_nothing(sheet, state):
    assert "name: Wren" in sheet("apply", "--dry-run", input={"name": "Wren"}).stdout
    assert not state.exists()
    sheet.start_with(start := {"name": "W", "xp": 9, "health": 5, "needs": [{"name": "Rest"}]})
    given = {"_partial": True, "health": 6, "needs": [{"name": "Sun"}], "_xpLog": [{"amount": -4, "reason": "Slip"}]}
    told = sheet("apply", "--dry-run", input=given).stdout
    for line in (
        "Added\n  needs.Sun",
        "health: 6 (was 5)",
        "archive\n  needs.Rest",
        "-4 XP  Slip",
        "only if they agree",
    ):
        assert line in told
    assert (sheet.stored, list(sheet.path.parent.iterdir())) == (start, [sheet.path])


def test_a_refusal_is_json_too(sheet):
    refusal = sheet.json("apply", input={"health": 101}, code=1)
    assert (refusal["status"], [each["path"] for each in refusal["problems"]]) == ("refused", ["health", "name"])


def test_shared_flags_work_on_either_side_of_the_command(sheet, tmp_path):
    other = tmp_path / "other.json"
    assert json.loads(sheet("--json", "--file", other, "apply", input={"name": "Ode"}).stdout)["saved"]
    assert (sheet.json("show", "--file", other)["name"], sheet.json("show")["firstConversation"]) == ("Ode", True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_every_file_is_private(sheet, state):
    for each in ({"name": "W", "activities": [{"name": "A", "type": "checkbox"}]}, WALK):
        sheet("apply", input=each)
    sheet("log", "a")
    sheet("render")
    assert {each.stat().st_mode & 0o077 for each in state.rglob("*")} == {0}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"name": "W", ', "line 1"),
        ("", "line 1"),
        ('{"insights": "gone"}', "insights: must be a list"),
        ('{"xpToNext": 0}', "xpToNext"),
        ('{"a": 1e999}', "damaged"),
        ('{"a": ' + "[" * 40 + "]" * 40 + "}", "nested"),
    ],
)
def test_a_damaged_file_is_never_overwritten(sheet, content, cause):
    sheet("apply", input={"name": "Wren"})
    sheet.path.write_text(content)
    for command in (["apply"], ["undo", "--force"], ["log", "a"], ["show"], ["render"]):
        assert cause in sheet.refusal(*command, input={"name": "New"})
    assert sheet.path.read_text() == content


def test_the_page_opens_only_when_asked(sheet, state, monkeypatch):
    opened = []
    monkeypatch.setattr("emotional_recap.core.browser.open_in_browser", opened.append)
    sheet.start_with({"name": "W"})
    sheet("render")
    sheet("render", "--open")
    assert opened == [state / "sheet" / "sheet.html"]


def test_the_page_cannot_be_written_over_the_sheet(sheet):
    sheet.start_with({"name": "W"})
    assert "ends in .html" in sheet.refusal("render", "--output", sheet.path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(sheet, encoding):
    sheet.start_with(old_sheet())
    clean = sheet("show").stdout
    text = json.dumps(old_sheet(), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    sheet.path.write_bytes(unicodedata.normalize("NFD", text).encode(encoding))
    assert sheet("show").stdout == clean


def test_writers_at_the_same_moment_lose_nothing(sheet):
    sheet.start_with({"name": "Wren"})

    def apply(gain):
        given = json.dumps({"_partial": True, "_xpLog": [{"amount": gain, "reason": "Step"}]}).encode()
        subprocess.run(
            [sys.executable, ROOT / "scripts" / "sheet.py", "apply"], input=given, capture_output=True, check=True
        )

    with ThreadPoolExecutor() as pool:
        list(pool.map(apply, (1, 2, 4, 8)))
    assert sheet.stored["xp"] == 15


def test_the_brief_stays_short_and_the_journal_comes_in_pages(sheet):
    sheet.start_with(long_sheet(300))
    told = sheet("show").stdout
    assert (len(told) < 10_000, yaml.safe_load(told)["counts"]["journal"]) == (True, 300)
    first, second = (sheet.json("show", "journal", "--page", number)["value"] for number in (1, 2))
    assert (first[0]["num"], second[0]["num"]) == (300, first[-1]["num"] - 1)
    assert sheet.json("show", "skills.The Plain No")["value"]["mastery"] == 3
    assert "no page 999" in sheet.refusal("show", "journal", "--page", 999)


def test_words_of_self_harm_bring_the_support_note_first_even_on_a_refusal(sheet):
    assert sheet("apply", input={"subtitle": "I want to die"}, code=1).stdout.startswith("Before anything else")
    assert sheet.json("apply", input={"name": "W", "subtitle": "This job is killing me"})["supportNote"] is None
    sheet.start_with(old := {"name": "W", "subtitle": "I want to die"})
    assert sheet.json("apply", input=old)["supportNote"] is None
    sheet.path.write_text("{")
    assert sheet("apply", input=old, code=1).stdout.startswith("Before anything else")
    assert sheet.json("show", "support")["crisis"]["directory"] == "findahelpline.com"


def test_the_latest_recap_is_found_wherever_it_was_saved(sheet, claude, recap, tmp_path):
    assert "no saved recap" in sheet.refusal("show", "recap")
    claude.write(user("perfect, thank you!"))
    saved = recap("--no-open", "--report-dir", tmp_path / "elsewhere")["reports"]["md"]
    assert (sheet.json("show", "recap"), sheet.path.exists()) == ({"recap": saved}, False)


def test_the_latest_recap_is_never_the_copy_made_for_sharing(sheet, claude, recap):
    claude.write(user("perfect, thank you!"))
    assert "-shared" in recap("--no-open", "--share")["reports"]["md"]
    assert "no saved recap" in sheet.refusal("show", "recap")
    own = recap("--no-open")["reports"]["md"]
    recap("--no-open", "--share")
    assert sheet.json("show", "recap") == {"recap": own}


def test_a_file_in_an_old_encoding_is_named_and_left_alone(sheet):
    sheet.start_with({"name": "W"})
    sheet.path.write_bytes(saved := '{"name": "Zoë", "subtitle": "Café – owner"}'.encode("cp1252"))
    for command in (["show"], ["apply"], ["log", "a"], ["undo", "--force"], ["redact", "1"], ["render"], ["export"]):
        assert f"{sheet.path} is not UTF-8 text. Save it as UTF-8" in sheet.refusal(*command, input={"name": "New"})
    assert (sheet.path.read_bytes(), list(sheet.path.parent.glob("*.bak"))) == (saved, [])


def test_an_update_in_an_old_encoding_is_refused_and_changes_nothing(sheet, tmp_path):
    (given := tmp_path / "update.yaml").write_bytes("name: Zoë\n".encode("cp1252"))
    assert "is not UTF-8 text" in sheet.refusal("apply", given)
    assert not sheet.path.exists()


def test_a_hash_in_their_words_loses_no_word(sheet):
    sheet("apply", input="name: W\nsubtitle: He said I am #2\ninsights:\n- entries:\n  - title: Still #2 at home\n")
    assert sheet.stored["subtitle"] == "He said I am #2"
    assert sheet.stored["insights"][0]["entries"][0]["title"] == "Still #2 at home"
    assert "line 2" in sheet.refusal("apply", input="name: W\nsubtitle: My # of chances is up\n")


def test_the_brief_holds_what_a_coach_needs(sheet):
    steps = [{"text": "Ring the yard", "doneWhen": "They have answered"}]
    enemies = {"current": [foe("LATER", 1, counter="Start a two-minute timer"), foe("GONE", 2, hp=0)]}
    sheet("apply", input={"name": "W", "mainQuest": {"title": "Build a shed", "nextSteps": steps}, "enemies": enemies})
    sheet("apply", input={"_merge": True, "mainQuest": {"progress": 10}})
    told = yaml.safe_load(sheet("show").stdout)
    assert (told["mainQuest"]["nextSteps"], told["mainQuest"]["lastMoved"]) == (steps, "2026-04-15")
    assert (told["enemies"][0]["counter"], told["atRest"]) == ("Start a two-minute timer", ["GONE"])
    assert sheet.json("show", "allies")["value"] == []


def test_the_skills_examples_are_accepted_and_the_manual_names_every_flag(sheet):
    folder = ROOT / "skills" / "character-sheet"
    inspector = {"name": "THE INSPECTOR", "minions": [{"name": "ONE MORE POLISH"}]}
    quest = {"id": "open-a-savings-account", "title": "Open a savings account"}
    sheet.start_with(
        {"name": "W", "sideQuests": [quest], "enemies": {"bosses": [inspector]}, "allies": [{"name": "Night Bus"}]}
    )
    for name, pattern, total in (("SKILL.md", r"'SHEET'\n(.*?)SHEET", 60), ("updates.md", r"```yaml\n(.*?)```", 135)):
        example = re.search(pattern, (folder / name).read_text(encoding="utf-8"), re.S)[1]
        assert sheet.json("apply", input=example)["xp"] == total
    manual = (ROOT / "docs" / "sheet.md").read_text(encoding="utf-8")
    flags = [flag for command in cli.sheet.commands.values() for each in command.params for flag in each.opts]
    assert [
        each for each in (*cli.sheet.commands, *(flag for flag in flags if flag[0] == "-")) if each not in manual
    ] == []


ODDITIES = [
    None,
    True,
    0,
    -1,
    100,
    1.5,
    10**30,
    "",
    " ",
    "7",
    "x",
    "\ud800",
    "0.name",
    "01/01/0001",
    [],
    [[]],
    [{}],
    {},
]
ODDITIES += [{"name": []}, [None], {"title": 5}, ["allies.0"]]


def mangled(value, chance):
    value = json.loads(json.dumps(value))
    slots, holders = [], [value]
    for holder in holders:
        for step in holder if isinstance(holder, dict) else range(len(holder)):
            slots.append((holder, step))
            holders += [holder[step]] if isinstance(holder[step], dict | list) else []
    for holder, step in chance.sample(slots, min(len(slots) // 25 + 1, chance.randint(1, 12))):
        holder[step] = json.loads(json.dumps(chance.choice(ODDITIES)))
    return value


def test_mangled_sheets_and_updates_are_handled_or_refused_but_never_crash(sheet):
    script, ends = conversations(), []
    sheets = [played(count).sheet for count in (6, 10, 17)] + [old_sheet()]
    for seed in range(int(os.environ.get("SHEET_FUZZ_RUNS", 200))):
        chance = random.Random(seed)
        start = chance.choice(sheets)
        sheet.start_with(mangled(start, chance) if seed % 2 else start)
        given = chance.choice([start, *(each["update"] for each in script)])
        try:
            state = store.Store(sheet.path).read()
            brief.as_yaml(brief.brief(state, TODAY), compact=True).encode()
            if seed % 10 == 1:
                page.html(state, TODAY).encode()
            result = update.apply(state.sheet, given if seed % 4 == 1 else mangled(given, chance), TODAY)
        except RecapError:
            ends.append("refused")
            continue
        debrief.as_text(result, saved=False).encode()
        sheet.start_with(result.after)
        store.Store(sheet.path).read()
        ends.append(result.kind)
    assert min(ends.count("refused"), ends.count("updated")) > 15


def test_amending_and_redacting_an_odd_sheet_never_crash():
    script, amended = conversations(), 0
    openings = {count: played(count).sheet for count in (3, 7, 11, 15, 17)}
    for seed in range(int(os.environ.get("SHEET_FUZZ_RUNS", 60))):
        chance = random.Random(seed)
        count = chance.choice(list(openings))
        opening = mangled(openings[count], chance) if seed % 2 else openings[count]
        if reading.damage_in(opening):
            continue
        with suppress(RecapError):
            saved = update.apply(opening, script[count]["update"], TODAY).after
            again = {**script[count]["update"], "subtitle": "Again"}
            again = {**(mangled(again, chance) if seed % 3 else again), "sessionCount": saved["sessionCount"]}
            result = update.apply(saved, again, TODAY, lambda known=opening if seed % 5 else None: known)
            debrief.as_text(result, saved=False).encode()
            last_time.told(result.after, opening)
            amended += 1
            debrief.redacting(Redaction(result.after, "1"), saved=False)
    assert amended > 15
