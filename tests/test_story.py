"""The story, the highlights, and the questions that can be asked of them."""

import json
import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.model import LastRecap, Window
from emotional_recap.privacy.anonymiser import LAYERS
from emotional_recap.report import render
from emotional_recap.report.cards import Style
from emotional_recap.report.page import page
from emotional_recap.report.recap import Recap
from emotional_recap.report.sharing import for_sharing
from emotional_recap.report.words import Words
from tests.conftest import FIXED
from tests.entries import START, after, talk, together
from tests.histories import ago, row, user
from tests.test_hosts import shell

TONES = ("warm", "clinical", "direct")
USUAL = together(*(talk("." * 13, day, every=10) for day in range(-28, 0) if day % 7 < 5))


def recap_of(entries, tone="warm", **window):
    until = entries[-1].at
    return Recap(analyse(Window(entries, **window)), START, until, until, "light", LAYERS, Style(tone))


def test_the_story_names_the_day_that_was_long_and_the_problem_that_gave_way():
    entries = together(talk("." * 40 + "faaaw", 5, 8, every=10), talk("....", 6))
    story = recap_of(entries, baseline=USUAL).story
    assert story.headline == "A long Saturday, and a stubborn problem that gave way"
    assert story.sentences[:2] == [
        "Saturday ran from 08:00 to 15:20, with 7½ hours at the keys, where your usual day has 2 hours.",
        "On Saturday afternoon, something took four tries, and then you said that it worked.",
    ]


def test_what_the_last_recap_showed_gives_way_to_something_new():
    entries = together(talk("." * 16, 0, 21, every=12), talk("." * 4, 1, 22.5), talk("..", 2, 4.9), talk("....", 2, 23))
    first = recap_of(entries, baseline=USUAL)
    shown = [pattern.kind for pattern in first.cards]
    last = LastRecap(START.date(), {}, 9, True, shown[:1], first.story.kind)
    assert recap_of(entries, baseline=USUAL, last_recap=last).cards[0].kind != shown[0]


def test_a_look_at_dawn_is_not_a_night_that_ran_on():
    assert "ran until 05:00" in recap_of(talk("." * 7, 0, 23, every=60)).story.headline
    assert "ran until" not in recap_of(together(talk("....", 0, 15), talk("..", 1, 5))).story.headline


class Titled(Words):
    def title(self, near, at=None, by_commit=False):
        return "CSV export"


def test_the_biggest_piece_of_work_is_told_only_if_it_has_a_name_and_is_named_once():
    plain = recap_of(talk("." * 9, every=10))
    story = replace(plain, words=Titled()).story
    assert story.headline == "A Monday morning, and 1½ hours on “CSV export”"
    assert " ".join(story.sentences).count("CSV export") == 1
    assert plain.story.headline == "A Monday morning"


def test_a_smooth_run_across_conversations_takes_no_one_title():
    entries = together(talk("...w", 0, 10, every=10), talk("...w", 0, 10.6, every=10))
    recap = replace(recap_of(entries), words=Titled())
    assert recap.story.sentences == [
        "It all happened on Monday, between 10:00 and 11:06.",
        "Monday morning brought an hour of steady going, with things coming right.",
    ]


def test_a_clock_time_is_plain_in_markdown():
    late = together(*(talk("......", day, 22.5) for day in range(3)))
    assert "past 22:00: 3 of 3" in render.markdown(page(recap_of(late, "clinical")))


def test_highlights_that_cannot_be_told_apart_do_not_fill_the_page():
    talks = [talk("....", day, every=day + 2) for day in range(4)]
    events = {typed[0].conversation: after(typed[-1], 1, "pull_request") for typed in talks}
    recap = recap_of(together(*talks, talk("..w", 4, every=10)), events=events)
    assert [one.text for one in recap.highlights] == [
        "9 minutes of work went up as a pull request.",
        "You approved the result, after 20 minutes on it.",
    ]


def test_the_persons_own_word_leads():
    story = recap_of(talk("." * 9), checkins={START.date(): 2}).story
    assert story.headline.startswith("A Monday you called low")
    assert story.sentences[0].startswith("You called Monday low")


def test_a_month_tells_how_it_changed_its_hardest_problem_and_its_best_week():
    days = [talk("." * (5 if day < 14 else 20) + ("++++" if 7 <= day < 14 else ""), day, every=10) for day in range(28)]
    recap = recap_of(together(*days, talk("faaaaw", 20, 20)))
    assert recap.story.headline == "An August whose days grew longer, and a stubborn problem that gave way on 23 August"
    assert "The week of 10 August had the most going for it" in recap.story.sentences[2]


def test_the_hero_is_of_the_messages_with_feeling_and_few_are_drawn_toward_zero():
    few, many = (page(recap_of(talk("." * 200 + "+" * count))).glance for count in (1, 40))
    assert (few.valence, many.valence, page(recap_of(talk("...."))).glance.valence) == ("+0.18", "+0.82", "–")


def test_thin_data_draws_nothing():
    thin = page(recap_of(talk("..+-+-+-...")))
    assert all(thin.sections[name].line for name in ("arc", "map", "emotions", "rhythm", "projects", "words"))
    assert "%" not in render.markdown(thin)


_WRONG = re.compile(
    r"[{}]|\[\[|\]\]|\|\||None|(?<=\w) [,.](?!\w)|[a-z]  [a-z]"
    r"|\b(?:1|[Oo]ne|a) (?:days|messages|commits|tries|times|projects|conversations|hours|minutes)\b"
    r"|\b(?:0|no) (?:days? (?:at|running)|tries|times|commits)|\b(?:two|three) (?:day|message|try)\b"
)
_TALKS = st.builds(
    talk,
    st.text("....+-acfw?", min_size=1, max_size=30),
    day=st.integers(0, 2) | st.integers(0, 29),
    hour=st.integers(0, 23),
    project=st.sampled_from(["shop", "blog"]),
    every=st.sampled_from([0.1, 3, 14, 60]),
)
_KINDS = st.lists(st.sampled_from(["commit", "pull_request", "tests_failed", "tests_passed", "locked_out"]), max_size=6)


@settings(max_examples=80, phases=[Phase.generate])
@given(
    st.lists(st.tuples(_TALKS, _KINDS), min_size=1, max_size=14),
    st.sampled_from(TONES),
    st.sampled_from([[], USUAL]),
    st.lists(st.integers(1, 5), max_size=3),
)
def test_the_sentences_read_right_for_none_one_and_many(talks, tone, baseline, ratings):
    events = {typed[0].conversation: after(typed[0], 1, *kinds) for typed, kinds in talks}
    checkins = {START.date() + timedelta(days): rating for days, rating in enumerate(ratings)}
    whole = [START.date() + timedelta(days) for days in range(3)]
    entries = together(*(typed for typed, _ in talks))
    recap = recap_of(entries, tone, baseline=baseline, events=events, checkins=checkins, whole_days=whole)
    for told in (recap, for_sharing(recap)):
        prose = re.sub(r"(?s)```.*?```|## 11 .*", "", render.markdown(page(told)))
        assert not _WRONG.findall(prose), prose
        assert 1 <= len(told.story.sentences) <= 3
    assert not re.search(r"\d\d:\d\d|morning|evening|night|shop|blog|you called", prose.lower())


def test_every_thread_is_worded_in_three_tones():
    assert all(set(TONES) <= set(wording) for wording in reference_yaml("story.yaml")["threads"].values())


@pytest.fixture
def monday(claude, run, extract):
    """A problem that took three tries and was committed. The moves are set by hand, so no reader decides."""
    texts = ["the totals are wrong", "the output is still wrong", "no, the other column", "that works now"]
    rows = [user(text, ago(days=2, hours=-1, minutes=-9 * step)) for step, text in enumerate(texts)]
    done = [
        one | {"timestamp": rows[-1]["timestamp"]} for one in shell("git commit", "[main 1a2b3c4] Fix export totals")
    ]
    claude.write(*rows, *done, row("ai-title", aiTitle="Ask Priya about the export"))
    claude.write(user("add a footer", ago(days=1)))
    for typed, move in zip(rows, ("fault", "again", "correct", "works"), strict=True):
        run("correct", typed["uuid"], "plain", move)


def test_highlights_name_the_work_where_a_safe_title_exists_and_it_is_kept_nowhere(monday, recap, state):
    found = recap()
    assert {
        "kind": "breakthrough",
        "date": "2026-08-03",
        "text": "“Fix export totals” came right after three tries.",
    } in found["highlights"]
    assert (found["progress"]["commits"], found["moves"]["again"], found["friction"]["sticking_points"]) == (1, 1, 1)
    assert "Priya" not in json.dumps(found)
    assert not any(b"export" in path.read_bytes() for path in (*state.glob("*.*"), *state.glob("sessions/*")))
    assert not any("export" in json.dumps(recap(flag)) for flag in ("--share", "--no-quotes"))


@pytest.mark.parametrize("name", ["monday", "Mon", "last monday", "2026-08-03"])
def test_a_day_is_told_in_order(monday, run, name):
    assert json.loads(run("explain", *name.split(), *FIXED, "--json").stdout)["story"] == [
        "Monday 3 August ran from 13:00 to 13:27: four messages and 25 minutes at the keys.",
        "13:00  In shop, on “Fix export totals”, until 13:27: four messages and one commit.",
        "13:09  Something stuck. It took three tries, and then you said that it worked.",
    ]


def test_a_plain_day_and_an_empty_one_are_told_too(monday, run):
    assert "12:00  In shop: one message." in run("explain", "yesterday", *FIXED).stdout
    assert run("explain", "today", *FIXED).stdout == "Wednesday 5 August has no typed messages.\n"


def test_friction_is_grouped_by_cause_with_what_keeps_being_asked(monday, claude, run):
    for _ in range(3):
        claude.write("don't add comments to the code", user("[Request interrupted by user]"), "tell my sister i am ill")
        claude.write("it works now, thanks", "to turn off this warning, run:")
    found = json.loads(run("explain", "friction", *FIXED, "--json").stdout)
    causes = {cause["kind"]: cause for cause in found["causes"]}
    assert (causes["interruption"]["count"], causes["again"]["examples"]) == (3, ["the output is still wrong"])
    assert found["repeated"] == [
        {"text": "don't add comments to the code", "times": 3, "conversations": 3, "is_correction": True}
    ]
    assert "You stopped the agent" in run("explain", "friction", *FIXED).stdout


def test_compare_gives_plain_differences_and_none_with_a_window_never_seen(claude, run):
    for day in range(15):
        claude.write(*(user("add a test", ago(days=day, hours=2, minutes=step)) for step in range(5 if day < 7 else 2)))
    compared = json.loads(run("compare", "--window", "7d", *FIXED, "--json").stdout)
    assert [compared[side]["messages"] for side in ("now", "before", "differences")] == [35, 14, 21]
    assert re.search(r"Messages +14 +35 +\+21", compared["summary"])
    assert "nothing to compare" in run("compare", "--window", "30d", *FIXED).stdout


def test_a_note_is_on_the_page_and_in_no_shared_copy_or_summary(claude, run, recap):
    claude.write("add a test")
    assert "checkin good" in recap()["summary"]
    run("checkin", "low", "--note", "slept badly, <b>long</b> meeting", *FIXED)
    own, shared = recap(), recap("--share")
    assert "slept badly, &lt;b&gt;long" in Path(own["reports"]["html"]).read_text(encoding="utf-8")
    assert "slept" not in json.dumps(own) + "".join(
        Path(path).read_text("utf-8") for path in shared["reports"].values()
    )
    assert ("checkin good" in own["summary"], "low (1)" in run("history", *FIXED).stdout) == (False, True)


def test_enough_checkins_are_set_against_hours_late_nights_and_progress():
    days = [talk("." * (20 if day % 2 else 6), day, 20, every=10) for day in range(16)]
    checkins = {START.date() + timedelta(day): 2 if day % 2 else 4 for day in range(16)}
    card = page(recap_of(together(*days), checkins=checkins)).cards[0]
    assert [line.partition(" (")[0] for line in card.details] == [
        "You rated your shorter days higher",
        "You rated the days that ran late at night lower",
    ]


def test_the_time_is_divided_by_agent_only_when_there_are_several():
    entries = together(talk("." * 7, every=10), [replace(entry, agent="other") for entry in talk("....", 1, every=10)])
    assert [bar.time for bar in page(recap_of(entries)).agents] == ["1 h 00", "30 min"]
    assert page(recap_of(talk("." * 7))).agents == []


def test_the_index_links_each_saved_recap_and_loses_those_that_are_deleted(monday, recap, run, tmp_path):
    first, second = recap("--format", "md"), recap("--window", "30h", "--report-dir", tmp_path / "mine")
    recap("--share")
    index = Path(second["index"])
    links = re.findall(r'<a href="([^"]+)"', index.read_text(encoding="utf-8"))
    assert links == [Path(second["reports"]["html"]).as_uri(), Path(first["reports"]["md"]).name]
    assert first["headline"] in index.read_text(encoding="utf-8")
    run("forget", "--all", "--yes", "--delete-reports", *FIXED)
    assert not index.exists()
