"""A fast path for the nine rows in ten that are a reply or a tool's ordinary output.

Only the fields below are decoded. A field typed `None` is one that `Transcript` would act on, so a row
that has it fails to decode and takes the plain path, as does anything unusual.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from datetime import datetime, timezone
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Raw, Struct, json

from emotional_recap.transcripts.claude_code.authorship import SCRIPTED
from emotional_recap.transcripts.claude_code.bookmark import Bookmark
from emotional_recap.transcripts.claude_code.own_skills import SKILL_TOOLS
from emotional_recap.transcripts.claude_code.rows import YEARS

_ABSENT = Raw()
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=timezone.utc) for year in (YEARS.start, YEARS.stop))


class _Block(Struct, gc=False):
    type: Literal["text", "thinking", "redacted_thinking", "tool_use", "tool_result"]
    name: str = ""
    is_error: bool = False
    content: Raw = _ABSENT


class _Message(Struct, gc=False):
    content: Annotated[list[_Block], Meta(min_length=1)]


class _Outcome(Struct, gc=False, rename="camel"):
    command_name: None = None
    answers: None = None


class _Row(Struct, gc=False, rename="camel"):
    is_sidechain: bool = False
    type: Literal["user", "assistant", ""] = ""
    message: _Message | None = None
    uuid: str = ""
    timestamp: Annotated[datetime, Meta(tz=True)] = _LATEST
    tool_use_result: _Outcome | list[Raw] | str | None = None
    entrypoint: str = ""
    version: str = ""
    forked_from: Raw = _ABSENT
    command_mode: Literal["prompt"] = "prompt"
    attachment: None = None
    is_compact_summary: None = None
    is_meta: None = None
    origin: None = None
    plan_content: None = None
    prompt_source: None = None
    sent_at_ms: None = None
    tool_call_ended: None = None
    tool_denial_kind: None = None
    user_feedback: None = None


_decode = json.Decoder(_Row).decode


def unusual(
    lines: Iterator[bytes], known: Bookmark, private_ids: Set[str], on_output: Callable[[str, datetime, bool], None]
) -> Iterator[bytes]:
    """The lines that need the plain path. For the others it keeps `known.latest`, and reports each tool's output.

    `on_output` gets the row's id, its time, and whether the tool failed.
    """
    latest = _EARLIEST
    for line in lines:
        try:
            row = _decode(line)
        except (DecodeError, UnicodeDecodeError, RecursionError):
            row = None
        if (
            row
            and row.message
            and known.folder
            and not (row.is_sidechain or row.uuid in private_ids or (row.forked_from and not known.is_branch))
            and _EARLIEST < (at := row.timestamp) < _LATEST
        ):
            blocks = row.message.content
            if row.type == "assistant" and not row.version.startswith("1."):
                for block in blocks:
                    if block.name in SKILL_TOOLS:
                        break
                else:
                    latest = at if at > latest else latest
                    continue
            elif row.type == "user" and len(blocks) == 1 and _is_output(row, blocks[0], known):
                latest = at if at > latest else latest
                on_output(row.uuid, at, blocks[0].is_error)
                continue
        _catch_up(known, latest)
        yield line
    _catch_up(known, latest)


def _is_output(row: _Row, block: _Block, known: Bookmark) -> bool:
    if block.type != "tool_result" or known.is_headless or known.private_since is not None:
        return False
    if block.is_error:  # a rejection starts with "The user", and an interruption with "[Request"
        start = bytes(block.content)[:2]
        if not start.startswith(b'"') or start[1:] in b"T[\\":
            return False
    return not row.entrypoint.startswith(SCRIPTED)


def _catch_up(known: Bookmark, latest: datetime) -> None:
    if latest is not _EARLIEST:
        known.latest = max(known.latest, latest.timestamp())
