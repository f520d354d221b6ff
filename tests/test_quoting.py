"""Only words about the work are quoted, shown in a masked message, or used as a title."""

import html
import random
import subprocess
import sys
from pathlib import Path

import pytest

from emotional_recap.privacy.anonymiser import LAYERS, MASK, Anonymiser
from emotional_recap.privacy.quoting import is_about_work
from emotional_recap.report.audit.content import anonymised, suggestions_sound
from emotional_recap.report.audit.document import Document

PRIVATE = [
    sentence
    for path in sorted((Path(__file__).parent / "data" / "private").glob("*.txt"))
    for sentence in path.read_text(encoding="utf-8").splitlines()
]


def test_no_private_sentence_is_quoted():
    assert len(PRIVATE) > 500
    assert list(filter(Anonymiser().quote, PRIVATE)) == []


def test_the_rules_need_no_help_from_the_distress_check(monkeypatch):
    monkeypatch.setattr("emotional_recap.privacy.anonymiser.speaks_of_self_harm", lambda text: False)
    assert list(filter(Anonymiser().quote, PRIVATE)) == []


@pytest.mark.parametrize("praise", ["love it, looks great. {}", "{}\nperfect, thank you!"])
def test_praise_is_not_quoted_beside_something_private(praise):
    quoted = [sentence for sentence in PRIVATE if Anonymiser().quote(praise.format(sentence))]
    assert len(quoted) / len(PRIVATE) < 0.02


@pytest.mark.parametrize(
    "text",
    [
        "this is my last day alive, thanks for everything",
        "i am such a worthless failure",
        "the test came back positive",
        "so happy, we are having a girl!",
        "`i want to die`",
        "danke, ich wurde gekündigt",
    ],
)
def test_a_private_message_gives_no_feeling_words_and_is_masked_whole(text):
    assert (is_about_work(text), Anonymiser().masked(text)) == (False, MASK)


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("love it, looks great", "love it, looks great"),
        ("this is great :D", "this is great :D"),
        ("ugh, why is this still failing", "ugh, why is this still failing"),
        ("so annoying, you changed it again", "so annoying, you changed it again"),
        ("I'm worried this migration will drop the table", "I'm worried this migration will drop the table"),
        ("That looks great! Now rename load_rows in src/io/rows.py and rerun the linter.", "That looks great!"),
        ("Run the linter on src/io/rows.py.\nThe new sidebar is beautiful, by the way", "The new sidebar is beautiful"),
        ("looks good 🎉", "looks good"),
        ("nice work. " + "Then add a test for parse_row. " * 200, "nice work."),
    ],
)
def test_the_clause_with_the_feeling_is_quoted(text, quote):
    assert Anonymiser().quote(text) == quote


@pytest.mark.parametrize(
    "text", ["perfect", "great :)", "thanks 🎉", "Perfect. Now rename load_rows", "add a test", ""]
)
def test_a_lone_word_or_a_plain_request_is_no_quote(text):
    assert Anonymiser().quote(text) is None


@pytest.mark.parametrize("text", ["perfecto, el test funciona", "super, der Build ist grün", "完璧, looks great"])
def test_other_languages_are_not_quoted(text):
    assert Anonymiser().quote(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "Refactor the OAuth middleware so that expired tokens return 401, then update README.md",
        "why does the CI job time out after 30s? check the Docker cache and the --dry-run flag",
        "I think the pagination is inconsistent, can you investigate?",
        "yes, go ahead",
    ],
)
def test_masking_leaves_an_ordinary_prompt_alone(text):
    assert Anonymiser().masked(text) == text


def test_masking_keeps_the_work_and_loses_the_personal_clause():
    assert Anonymiser().masked("fix the login bug, my sister is in hospital") == f"fix the login bug, {MASK}"


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("feat/csv-export-retry", "CSV export retry"),
        ("priya/abc-142-sidebar-layout", "Sidebar layout"),
        ("fix(export): handle empty rows (#12)", "Handle empty rows"),
        ("Add Retry Logic to the Upload Queue", "Add retry logic to the upload queue"),
        ("fix: skip blank lines in parse_rows\n\nThey crashed it.", "Skip blank lines"),
    ],
)
def test_a_title_is_tidied_into_plain_words(source, title):
    assert Anonymiser().title(source) == title


@pytest.mark.parametrize(
    "source",
    [
        *("main", "wip", "HEAD", "New conversation", "Initial commit", "fix: minor fixes", "", "feat/"),
        *("Fix the login page for Priya", "feat/northwind-export", "feat/AcmePortal-login", "Email ana@example.com"),
        *("Review blood test results", "Draft a resignation letter", "docs/divorce-checklist", "Fix my sleep schedule"),
        *("Merge branch 'main' into export", "Corregir el error de login"),
        *("Update will and estate docs", "Update will docs", "Review lease docs", "Update job application docs"),
    ],
)
def test_a_doubtful_or_generic_title_is_dropped(source):
    assert Anonymiser(["Acme"]).title(source) is None


@pytest.mark.parametrize(
    ("name", "text", "is_denied"),
    [
        ("Acme", "AcmePortal", True),
        ("Acme", "myacmeportal", True),
        ("AcmePortal", "acme_portal", True),
        ("Søren", "soren-cv", True),
        ("Søren", "soeren-cv", True),
        ("Soren", "SØREN", True),
        ("Łukasz", "lukasz2", True),
        ("Müller", "mueller-site", True),
        ("IBM", "ibmcloud", True),
        ("山田", "山田商事", True),
        ("Rose", "prose", False),
        ("Al", "all of it", False),
    ],
)
def test_the_deny_list_finds_a_name_in_any_spelling(name, text, is_denied):
    assert Anonymiser([name]).denies(text) is is_denied


PIECES = [
    "great",
    "Great",
    "GREAT",
    ":D",
    ":P",
    ";)",
    "love",
    "it",
    "looks",
    "Looks",
    "the",
    "The",
    "tests",
    "Tests",
    "pass",
    "fix",
    "Fix",
    "stop",
    "page",
    "Page",
    "I",
    "I'm",
    "Sooo",
    "sooo",
    "works",
    "Docker",
    "e2e",
    "E2E",
    "API",
    "12",
    "v1.2",
    "55",
    "#7",
    "(",
    ")",
    '"',
    "*",
    "-",
    "/",
    ",",
    ".",
    "!",
    "🎉",
    "é",
    "<b>",
    "&amp;",
    "Re-run",
    "It's",
    "THAT'S",
    "Bob",
    "x.io",
    "/a/b/",
    "Unbroken",
    "e.g.",
]


def mixtures(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        text = "".join(chance.choice(PIECES) + chance.choice(["", *" " * 12]) for _ in range(chance.randint(1, 5)))
        yield chance.choice(["looks great {}", "{} the sidebar works", "feat: fix {} cache"]).format(text)


def test_nothing_that_is_handed_out_fails_the_audit():
    anonymiser = Anonymiser(["Love It", "page"])
    shown = {words for text in mixtures(1, 4000) for words in (anonymiser.quote(text), anonymiser.title(text)) if words}
    assert len(shown) > 300
    quotes = "".join(f'<q class="own">{html.escape(words)}</q>' for words in shown)
    page = f'<meta name="anonymised" content="{LAYERS}"><p>{quotes}<q>thanks Priya</q></p>'
    assert list(anonymised(Document(page, anonymiser))) == ["q holds what looks like a name"]


@pytest.mark.parametrize("project", ["stop", "---", "🎉", "Bob <b>", "you should fix", "5550109999", "[claes2018]"])
def test_no_message_or_project_name_makes_the_audit_refuse_a_report(claude, recap, run, project):
    claude.write("this is great :D", "ugh, so frustrating", *mixtures(project, 25), cwd=f"/work/{project}")
    claude.write("perfect, that works", "add a test")
    run("config", "add", "deny_list", random.Random(project).choice(["great", "project", "message", "works"]))
    assert Path(recap()["reports"]["html"]).exists()


def test_asking_what_a_message_is_about_loads_nothing_heavy():
    code = "import sys, emotional_recap.privacy.quoting; print(sorted({'numpy', 'jinja2'} & set(sys.modules)))"
    scripts = Path(__file__).parent.parent / "scripts"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=scripts, text=True).strip() == "[]"


def test_a_title_in_a_suggestion_is_not_taken_for_our_advice():
    def prescribes(words):
        page = "<section></section>" * 3 + f"<section><p>Go back to {words} tomorrow.</p></section>"
        return any("says “Fix”" in failure for failure in suggestions_sound(Document(page, Anonymiser())))

    assert (prescribes('<i class="own">Fix the export</i>'), prescribes("<i>Fix the export</i>")) == (False, True)
