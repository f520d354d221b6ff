"""A fast path for the nine rows in ten that are a reply or a tool's ordinary output.

A reply matters only if it starts a skill or reports an outage, so it is not decoded. Of a tool's output, only the
fields below are. One typed `None` is a field that `Transcript` would act on, so a row that has it fails to decode and
takes the plain path, as does anything unusual.
"""

from __future__ import annotations

import re
from datetime import datetime, timezone
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Raw, Struct, json

from emotional_recap.sources.claude_code.skills import SKILL_TOOLS
from emotional_recap.sources.json_lines import YEARS

_HEAD = 800
_SKILL_CALL = re.compile(rf'"name":"(?:{"|".join(SKILL_TOOLS)})"'.encode())
_WHOLE = (b"}\n", b"}\r\n")
_ABSENT = Raw()
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=timezone.utc) for year in (YEARS.start, YEARS.stop))


class _Result(Struct, gc=False):
    type: Literal["tool_result"]
    tool_use_id: str = ""
    is_error: bool = False
    content: Raw = _ABSENT


class _Message(Struct, gc=False):
    content: tuple[_Result]


class _Outcome(Struct, gc=False, rename="camel"):
    command_name: None = None
    answers: None = None


class Output(Struct, gc=False, rename="camel"):
    type: Literal["user"]
    message: _Message
    timestamp: Annotated[datetime, Meta(tz=True)]
    uuid: str = ""
    is_sidechain: bool = False
    tool_use_result: _Outcome | list[Raw] | str | None = None
    forked_from: Raw = _ABSENT
    command_mode: Literal["prompt"] = "prompt"
    attachment: None = None
    is_compact_summary: None = None
    is_meta: None = None
    host_says_not_typed: None = None
    origin: None = None
    plan_content: None = None
    prompt_source: None = None
    sent_at_ms: None = None
    tool_call_ended: None = None
    tool_denial_kind: None = None
    user_feedback: None = None


_decode = json.Decoder(Output).decode


def is_plain_reply(line: bytes) -> bool:
    """Quotes inside a JSON string are escaped, so these marks can only be structure."""
    return (
        line.find(b'"role":"assistant"', 0, _HEAD) > 0
        and not _SKILL_CALL.search(line)
        and b'"isApiErrorMessage":true' not in line
        and line.endswith(_WHOLE)
    )


def tool_output(line: bytes) -> Output | None:
    try:
        row = _decode(line)
    except (DecodeError, UnicodeDecodeError, RecursionError):
        return None
    if row.is_sidechain or not _EARLIEST <= row.timestamp < _LATEST:
        return None
    result = row.message.content[0]
    if result.is_error:  # a rejection starts with "The user", and an interruption with "[Request"
        start = bytes(result.content)[:2]
        if not start.startswith(b'"') or start[1:] in b"T[\\":
            return None
    return row
