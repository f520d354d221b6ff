import json
import re
from pathlib import Path

import pytest

from emotional_recap.report import citations
from tests.histories import ago, user

CLEAN = "## Defaults\n- tone: direct\n- day_starts: 4\n- exclude: diary, café\n"
IN_FORCE = {"tone": "direct", "citation_depth": "standard", "day_starts": 4, "exclude": ["diary", "café"]}


@pytest.fixture
def file(state):
    state.mkdir()
    return state / "preferences.md"


@pytest.fixture
def shown(run):
    return lambda: json.loads(run("config", "show", "--json").stdout)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "# DEFAULTS\n* **Tone:** Direct & terse\n+ Day starts = 04:00\n"
        "Exclude:\n  - diary\n  - `café`\n- a note: mine".encode(),
        'tone: warm\nday-starts: 4am\nexclude: "diary"\n'
        "## Learned\n- tone: direct\n## Profile\n- tone: warm\n- exclude: café".encode(),
    ],
)
def test_the_file_means_the_same_however_it_was_typed_or_saved(file, shown, saved):
    file.write_bytes(saved)
    assert shown() == shown() | IN_FORCE


def test_a_file_in_an_old_encoding_is_named_with_the_remedy_and_left_alone(file, run):
    file.write_bytes(saved := CLEAN.encode("cp1252"))
    assert f"{file} is not UTF-8 text. Save it as UTF-8" in run("config", "set", "tone", "warm", code=1).refusal
    assert file.read_bytes() == saved


def test_a_bad_value_is_ignored_and_named_by_its_line(file, run):
    file.write_text("## Defaults\n\n- tone: grumpy\n")
    result = run("config", "show")
    assert "tone: warm" in result.stdout
    assert re.search(r"line 3: tone cannot be 'grumpy'.*warm, clinical, direct", result.stderr)


def test_setting_one_value_keeps_every_other_line(file, run):
    file.write_bytes(b"my notes\r\n## Defaults\r\n* Tone: warm\r\n- window: 7d\r\n## Profile\r\n- I work nights\r\n")
    run("config", "set", "tone", "direct")
    assert (
        file.read_bytes()
        == b"my notes\r\n## Defaults\r\n- tone: direct\r\n- window: 7d\r\n## Profile\r\n- I work nights\r\n"
    )


@pytest.mark.parametrize(
    ("key", "value"), [("tone", "grumpy"), ("day_starts", "25"), ("colour", "red"), ("exclude", ".")]
)
def test_a_bad_setting_is_refused_and_not_stored(run, state, key, value):
    run("config", "set", key, value, code=2)
    assert not state.exists()


def test_the_day_boundary_decides_which_day_the_small_hours_belong_to(claude, run, recap):
    claude.write(*(user("add a test", f"2026-08-05T0{hour}:00:00Z") for hour in (3, 4, 5, 7, 8)))

    def rhythm():
        return next(each["text"] for each in recap()["observations"] if each["kind"] == "rhythm")

    run("config", "set", "day_starts", "6")
    assert "on two days" in rhythm()
    run("config", "set", "day_starts", "2")
    assert "on one day" in rhythm()


def test_a_tone_flag_beats_the_preference(claude, run, recap):
    claude.write("add a test")
    run("config", "set", "tone", "clinical")
    assert recap()["observations"][0]["text"].startswith("Messages scored: 1.")
    assert recap("--tone", "direct")["observations"][0]["text"].startswith("1 message:")


def test_each_depth_lists_exactly_the_works_cited_in_more_detail_than_the_last(claude, run, recap):
    claude.write("perfect, thank you!", *["ugh, so frustrating"] * 4)
    lengths = []
    for depth in ("minimal", "standard", "academic"):
        run("config", "set", "citation_depth", depth)
        before, listed, after = re.split(r"## 1[12] \w+", Path(recap()["reports"]["md"]).read_text(encoding="utf-8"))
        cited = [key for key in citations.works() if citations.Bibliography().cite(f"[{key}]") in before + after]
        assert len(cited) == listed.count("\n- ") >= 3
        assert all(citations.works()[key]["title"] in listed for key in cited)
        lengths.append(len(listed))
    assert lengths == sorted(set(lengths))


def test_a_later_report_follows_up_on_suggestions_and_a_repeat_keeps_them(claude, recap):
    claude.write(*(user("ugh, I told you not to do that", ago(hours=30, minutes=15 * number)) for number in range(8)))
    earlier = recap("--now", ago(days=1).isoformat())["worth_trying"]
    later, repeat = recap(), recap()
    assert len(earlier) >= 2
    assert set(earlier).isdisjoint(later["worth_trying"])
    texts = [Path(each["reports"]["md"]).read_text(encoding="utf-8") for each in (later, repeat)]
    assert "what was suggested on Tue 4 Aug" in texts[0]
    assert texts[0] == texts[1]
