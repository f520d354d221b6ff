"""Each of the 16 checks fails on a spoiled report, and on no report that we make."""

import json
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from emotional_recap.affect import interpret
from emotional_recap.affect.model import EMOTIONS
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.model import Window
from emotional_recap.privacy.anonymiser import LAYERS, Anonymiser
from emotional_recap.report import render
from emotional_recap.report.audit import ITEMS, audit
from emotional_recap.report.audit.contrast import colour_in, ratio
from emotional_recap.report.cards import Style
from emotional_recap.report.page import page
from emotional_recap.report.recap import Recap
from emotional_recap.report.sharing import for_sharing
from emotional_recap.report.words import Words
from tests.conftest import FIXED
from tests.entries import START, talk, together


def html_of(entries, style=None, checkins=None, quote="that works nicely", shared=False, **others):
    def complete(number, entry):
        emotions = {"positive": EMOTIONS[:2], "negative": EMOTIONS[2:7]}.get(entry.reading.polarity)
        felt = (emotions[number % len(emotions)],) if emotions else ()
        reading = replace(entry.reading, plutchik=felt, ekman=interpret.ekman(felt))
        return replace(entry, reading=reading, like_reading=reading)

    class Quoting(Words):
        def quote(self, entry):
            return quote

        def title(self, *_, **__):
            return quote

    entries = [complete(*numbered) for numbered in enumerate(entries)]
    analysis, until = analyse(Window(entries, checkins=checkins or {})), entries[-1].at
    recap = Recap(analysis, START, until, until, "light", LAYERS, style or Style(), Quoting(), **others)
    return render.html(page(for_sharing(recap) if shared else recap))


WEEK = together(*(talk("+..--.-+.aaaw", day, words=(f"nice{'r' * day}",)) for day in range(7)))


@pytest.fixture(scope="module")
def report():
    return html_of(WEEK)


def css(rule):
    return "</style>", f"{rule}</style>"


SPOILS = [
    (1, (' role="img"', "")),
    (1, (r"<desc>[^<]*</desc>", "")),
    (2, ('class="num" aria-hidden="true"', 'class="num"')),
    (2, ("</h1>", "<span>✦</span></h1>")),
    (3, css("hr { border-color: COLOR-MIX(in srgb, var(--ink), var(--paper)) }")),
    (3, ("<main>", '<main style="outline-color: color-mix(in srgb, var(--ink), var(--paper))">')),
    (4, ("<summary>", '<summary title="More about this">')),
    (5, (r'(<circle class="dot[^>]*>)', r"\1\1")),
    (5, ('<circle class="disc"', "".join(f'<circle cx="{x}" cy="1"/>' for x in range(151)) + '<circle class="disc"')),
    (6, ("nicely</q>", "for Priya</q>")),
    (6, ("nicely</q>", "at ops@example.com</q>")),
    (6, (r'<meta name="anonymised"[^>]*>', "")),
    (7, (">07</span>", ">08</span>")),
    (7, (r'(?s)<section id="caveats".*</section>', "")),
    (8, ("0 neutral", "middle")),
    (8, ("</h1>", '</h1><p class="hero">7</p>')),
    (9, (r"--energised-text: #\w+", "--energised-text: #d8c48a")),
    (10, ("<rect ", '<rect fill="#cc0000" ')),
    (10, ("<line ", '<line stroke="rebeccapurple" ')),
    (11, (r'(?s)<ul class="weather">.*?</ul>', "")),
    (11, (r'(?s)(<div class="spark.*?<circle[^>]*>).*?(<text)', r"\1\2")),
    (12, ("--touch: 44px", "--touch: 30px")),
    (12, css(".block { width: 10% }")),
    (13, (r"\(Russell, 1980\)", "(Nobody, 1999)")),
    (13, (r'(?s)(<section id="words".*?)chart-source', r"\1aside")),
    (14, ('<p class="because">', '<p class="because">You should rest. ')),
    (14, (r'(?s)(<ol class="trying">.*?</li>).*?</ol>', r"\1</ol>")),
    (14, (r"\(Sio &amp; Ormerod, 2009\)", "")),
    (15, css(".card { border-color: #abc }")),
    (15, ("--rule: #30353f;", "")),
    (16, css(".card { background: var(--soft) }")),
    (16, css("@media (prefers-color-scheme: dark) { main { --ink: var(--rule) } .trying { color: var(--ink) } }")),
    (16, css(".references { opacity: .5 }")),
    (16, css("@media (max-width: 30em) { .trying li::before { opacity: .3 !important } }")),
    (16, css(".disc { fill: var(--soft) }")),
]


def test_every_item_has_a_spoiled_report():
    assert {item for item, _ in SPOILS} == set(ITEMS) == set(range(1, 17))


@pytest.mark.parametrize(("item", "spoil"), SPOILS, ids=[str(item) for item, _ in SPOILS])
def test_a_spoiled_report_fails_on_its_item(report, item, spoil):
    failed = [each.item for each in audit(re.sub(*spoil, report, count=1))]
    assert item in failed
    assert set(failed) <= {item, 16}


def test_contrast_agrees_with_the_published_figures():
    white = colour_in("#fff")
    assert [round(ratio(colour_in(each), white), 2) for each in ("black", "#767676", "red")] == [21, 4.54, 4.0]


@pytest.mark.parametrize("words", ["you should fix it, stop", "#fff color-mix(in srgb", '</q><svg fill="#f00">'])
def test_the_persons_words_never_trip_it(words):
    assert audit(html_of([replace(each, project=words) for each in WEEK], quote=words)) == []


conversations = st.builds(
    talk,
    st.text(".+-?!acfw", min_size=1, max_size=12) | st.just("-" * 160),
    day=st.integers(0, 3) | st.integers(0, 500),
    hour=st.integers(0, 23),
    project=st.sampled_from(["shop", "—", "", "<b>"]) | st.text(max_size=80),
    words=st.sampled_from([(), ("again",)]),
)
styles = st.builds(
    Style,
    st.sampled_from(["warm", "clinical", "direct"]),
    st.sampled_from(["minimal", "standard", "academic"]),
    st.sampled_from(["combined", "plutchik", "ekman", "russell"]),
)
checkins = st.dictionaries(st.integers(0, 4).map(lambda days: START.date() + timedelta(days)), st.integers(1, 5))


@settings(max_examples=30, phases=[Phase.generate])  # shrinking a whole report takes minutes
@given(st.lists(conversations, min_size=1, max_size=12), styles, checkins, st.booleans(), st.booleans())
def test_any_history_passes_all_sixteen(talks, style, said, shared, note):
    html = html_of(together(*talks), style, said, shared=shared, support_note=note)
    assert audit(html) == []
    assert len(html.encode()) < 500_000


def test_a_denied_word_is_found_in_a_saved_report(report):
    assert [each.item for each in audit(report, Anonymiser(["Nicely"]))] == [6]


def test_the_command_names_the_item_and_the_place(report, run, tmp_path):
    (path := tmp_path / "saved.html").write_text(report, encoding="utf-16")
    assert json.loads(run("audit", path, "--json").stdout)["failed"] == []
    path.write_text(report.replace('class="square" role="img"', 'class="square"', 1), encoding="utf-8")
    assert re.match(r"Item 1, .*svg.square in #map lacks role.*\n15 of 16", run("audit", path, code=1).stdout)


@pytest.mark.parametrize(
    "content", ["", "not a page", "<style>:root{--a:var(--a) var(--a)} p{color:var(--a)</style><p>x"]
)
def test_something_else_fails_without_a_crash(run, tmp_path, content):
    (path := tmp_path / "other.html").write_text(content)
    assert 7 in json.loads(run("audit", path, "--json", code=1).stdout)["failed"]


def test_a_failed_audit_writes_nothing_unless_forced_and_keeps_the_support_note(claude, run, state, monkeypatch):
    claude.write("i want to die")
    sound = render.html
    monkeypatch.setattr(render, "html", lambda page: sound(page).replace("0 neutral", ""))
    refused = run(*FIXED, code=1)
    assert "Item 8" in refused.refusal
    assert "findahelpline.com" in refused.stdout
    assert not [*state.glob("reports/*"), *state.glob("sessions/*")]
    assert "Item 8" in run(*FIXED, "--force").stderr
    assert len(list(state.glob("reports/2*"))) == 2
