"""Each shortcut gives what the plain way gives."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from emotional_recap.affect import vader
from emotional_recap.sources import json_lines as rows
from emotional_recap.sources.claude_code import transcript
from emotional_recap.sources.claude_code.routine import is_plain_reply
from emotional_recap.sources.claude_code.source import ClaudeCodeSource
from emotional_recap.sources.pastes import without_pastes
from lab.make_history import generate
from lab.scaling import MOTIFS
from tests.conftest import ROOT
from tests.histories import NOW, ago, answer, command, queued, result, row, user


@contextmanager
def plain_parse():
    """Every line is parsed whole, by the standard library."""

    decode = rows.msgspec.json.decode

    def refuse(line, **typed):
        if typed:
            return decode(line, **typed)
        raise ValueError

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transcript, "tool_output", lambda line: None)
        patch.setattr(transcript, "is_plain_reply", lambda line: is_plain_reply(line) and not rows.parsed(line)[0])
        patch.setattr(rows.msgspec.json, "decode", refuse)
        yield


def read_both_ways(folder):
    source = ClaudeCodeSource(folder)
    fast = [source.read(file, None) for file in source.conversations()]
    with plain_parse():
        return fast, [source.read(file, None) for file in source.conversations()]


def reply(*blocks):
    return row("assistant", message={"id": "reply", "role": "assistant", "content": list(blocks)})


ROWS = [
    user("add a test"),
    user([{"type": "text", "text": "[Request interrupted by user]"}]),
    queued("and the footer"),
    command("character-sheet"),
    command("emotional-recap"),
    answer("neither"),
    user("from an old client", version="1.0.68", uuid="old"),
    reply({"type": "tool_use", "name": "Skill", "input": {"skill": "emotional-memo"}}),
    reply({"type": "tool_use", "name": "SlashCommand", "input": {"command": "/emotional-recap help"}}),
    reply({"type": "text", "text": "Done."}),
    reply({"type": "tool_use", "name": "Bash", "input": {"command": "ls"}}),
    result("fine"),
    result("[main 1a2b3c4] Add the footer"),
    result("2 failed, 9 passed in 0.3s"),
    reply({"type": "text", "text": "API Error"}) | {"isApiErrorMessage": True},
    result("fine", toolUseResult={"stdout": "fine"}),
    result("loaded", toolUseResult={"commandName": "emotional-memo"}),
    result("Exit code 1", is_error=True),
    result("[Request interrupted by user for tool use]", is_error=True),
    result("The user doesn't want to proceed. the user said:\nnot that file", is_error=True),
    result([{"type": "text", "text": "The user doesn't want to proceed."}], is_error=True),
    row("queue-operation", operation="dequeue"),
]
FIELDS = {
    "type": ["user", "assistant", "progress"],
    "uuid": ["hidden", ""],
    "timestamp": [ago(days=2).isoformat(), "2026-08-05T13:00:00+05:45", "2026-08-05T09:00", "1970-01-01T00:00:00Z"],
    "sentAtMs": [int(ago(days=1).timestamp() * 1000)],
    "cwd": ["/work/blog", ""],
    "entrypoint": ["sdk-py"],
    "version": ["1.0.68"],
    "parentUuid": ["old"],
    "forkedFrom": [{"sessionId": "other"}],
    "origin": [{"kind": "peer"}],
    "promptSource": ["system"],
    "commandMode": ["bash"],
    "planContent": ["a plan"],
    "userFeedback": ["not like that"],
    "toolDenialKind": ["user-rejected"],
    "toolCallEnded": ["stopped_during_run"],
    "attachment": [{"type": "invoked_skills", "skills": [{"name": "emotional-memo"}]}],
    **{name: [True, False] for name in ("isSidechain", "isMeta", "isCompactSummary", "message", "toolUseResult")},
}
changes = st.lists(
    st.sampled_from([(name, each) for name, values in FIELDS.items() for each in (*values, None, 7)]), max_size=2
)
spellings = st.sampled_from([{"separators": (",", ":")}, {}, {"sort_keys": True}])
spoils = st.sampled_from(
    [*[(b"", b"")] * 6, (b"fine", b"\xe9"), (b"Done", b"\\udcb2"), (b"}}", b"}"), (b"The", b"\\u0054he")]
)
lines = st.builds(
    lambda base, changed, spelling, spoil: (
        json.dumps({"cwd": "/work/shop", **base, **dict(changed)}, **spelling).encode().replace(*spoil)
    ),
    *(st.sampled_from(ROWS), changes, spellings, spoils),
)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(lines, max_size=12))
def test_any_rows_read_the_same_by_the_fast_path(claude, written):
    path = claude.write("first", name="one")
    path.write_bytes(path.read_bytes() + b"\n".join(written) + b"\n")
    fast, plain = read_both_ways(claude.folder)
    assert fast == plain


@pytest.mark.parametrize("folder", sorted((ROOT / "tests/data/recordings").glob("*.*.*")), ids=lambda each: each.name)
def test_real_transcripts_read_the_same_by_the_fast_path(folder):
    fast, plain = read_both_ways(folder)
    assert fast == plain != []


def test_most_of_a_history_takes_the_fast_path_to_the_same_result(tmp_path, monkeypatch):
    generate(tmp_path, 3e6, 3, 30, NOW, seed=1)
    fast, plain = read_both_ways(tmp_path)
    assert fast == plain
    source, slow = ClaudeCodeSource(tmp_path), []
    monkeypatch.setattr(transcript, "parsed", lambda line: slow.append(line) or rows.parsed(line))
    total = sum(
        source.read(file, None) and (tmp_path / file).read_bytes().count(b"\n") for file in source.conversations()
    )
    assert len(slow) < total / 5


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*MOTIFS, "why", "ERROR: ", "import a", "\u2028"]), max_size=6).map("".join))
def test_the_shortcut_for_one_line_strips_the_same(text):
    assert without_pastes(text) == without_pastes(f"{text}\0")


@given(
    st.lists(st.sampled_from(["the", "file", "GOOD", "bad!!", "(sad)", ":)", "🙂", "not", "no", "kind of", "!"])).map(
        " ".join
    )
)
def test_skipping_vader_changes_no_score(text):
    score = vader._analyser().polarity_scores(text)["compound"]
    assert len(text.split()) > 40 or vader.extremes(text) == (min(score, 0), max(score, 0))
