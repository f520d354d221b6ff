"""What a shell command's output says of the work: a commit, a pull request, tests that passed or failed."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from datetime import datetime

from emotional_recap.sources.model import Event, EventKind

_LONGEST_OUTPUT, _CLOSING = 200_000, 1500
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}[mK]")
_COMMIT = re.compile(r"^\[(?:detached HEAD|[^\s\]]{1,200})(?: \([^)\n]{1,30}\))? ([0-9a-f]{7,40})\] (.*)", re.MULTILINE)
_PULL_REQUEST = re.compile(r"https?://[^\s\"]{1,200}/(?:pull|merge_requests)/\d+")
_MAKES_A_REQUEST = re.compile(r"\b(?:gh pr|glab mr) create\b")
# What these print is an old result, or someone's example.
_ONLY_SHOWS = re.compile(
    r"\s*(?:cd [^\n&;]*(?:&&|;)\s*)?"
    r"(?:cat|head|tail|less|grep|rg|sed|awk|jq|git (?:show|log|diff)|gh (?:run|pr|api|issue)) [^\n&;]*$"
)
_FAILED = re.compile(
    r"\b[1-9]\d* (?:failed|failing|fail\b|failures?\b)|^(?:--- )?FAIL(?:ED|URES!)?(?:\s|:|$)|test result: FAILED"
    r"|\b(?:Failed|Failures): +[1-9]|^[#ℹ] fail [1-9]",
    re.MULTILINE,
)
_PASSED = re.compile(
    r"\b[1-9]\d* (?:passed|passing|pass\b)|^ok\s+\S+\s+(?:[\d.]+s|\(cached\))|^(?:PASS|OK)(?: \(.*\))?$|test result: ok"
    r"|\bPassed: +[1-9]|\bFailures: 0\b|\b0 failures\b|^[#ℹ] pass [1-9]|\b[Tt]ests passed\b",
    re.MULTILINE,
)
_CLOSING_BYTES = 400
# Each choice starts with a rare letter, which is what makes the search quick.
_CLOSING_MARK = re.compile(
    rb"p(?:ass(?:(?<=[\ds] pass)| \d)|ull/\d)|f(?:ail(?:(?<=\d fail)| \d))|P(?:ASS|assed:)|F(?:AIL|ail(?:ed|ures):)"
    rb"|OK|k(?<=ok)[ .]|q(?<=merge_req)"
)
COMMIT_MARK = re.compile(rb"\] (?<=[0-9a-f]{7}\] )")


def may_tell_of_work(content: bytes) -> bool:
    """A quick look at a tool's output, still as JSON. Few pass, so few calls need decoding."""
    return bool(_CLOSING_MARK.search(content, max(len(content) - _CLOSING_BYTES, 0)) or COMMIT_MARK.search(content))


def events_of(command: str, output: str, call_id: str, at: datetime, position: int = 0) -> Iterator[Event]:
    """A commit or a pull request has the same id wherever it turns up, so it counts once."""
    if _ONLY_SHOWS.match(command[:2000]):
        if not _MAKES_A_REQUEST.search(command):
            return
    elif outcome := _test_outcome(output):
        yield Event(f"{call_id}#tests", at, outcome, position)
    if "--amend" not in command:
        yield from (Event(commit, at, "commit", position) for commit in commit_subjects(output))
    if _MAKES_A_REQUEST.search(command) and "already exists" not in output:
        for address in _PULL_REQUEST.findall(output[-_CLOSING:])[-1:]:
            yield pull_request(address, at, position)


def commit_subjects(output: str) -> dict[str, str]:
    """By the id of each commit's event."""
    found = _COMMIT.findall(_COLOUR_CODE.sub("", output[-_LONGEST_OUTPUT:])) if "] " in output else []
    return {_id_of(commit[:7]): subject.strip() for commit, subject in found}


def pull_request(address: str, at: datetime, position: int = 0) -> Event:
    return Event(_id_of(address), at, "pull_request", position)


def _test_outcome(output: str) -> EventKind | None:
    """By the runner's closing lines, since a pipe hides its exit status."""
    closing = _COLOUR_CODE.sub("", output[-_CLOSING:])
    if _FAILED.search(closing):
        return "tests_failed"
    return "tests_passed" if _PASSED.search(closing) else None


def _id_of(name: str) -> str:
    """An address names a repository, which the ledger must not."""
    return hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:16]
