"""A fast path for the rows that say nothing new. One that is laid out in any other way takes the plain path."""

from __future__ import annotations

import re
from datetime import datetime, timezone
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Raw, Struct, json

from emotional_recap.sources.json_lines import YEARS
from emotional_recap.sources.shell import may_tell_of_work

# By a row's opening bytes. With no group it can be passed over.
ROUTINE = re.compile(
    rb'\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:'
    rb'event_msg","payload":\{"type":"(?:(?:token_count|agent_reasoning|thread_settings_applied)"'
    rb'|item_completed",[^{]{0,200}\{"type":"(?:(?P<command>CommandExecution)|(?P<reply>AgentMessage)|Reasoning)")'
    rb'|response_item","payload":\{"type":"(?:(?P<tool>function_call(?:_output)?)|message|reasoning|ghost_snapshot)"'
    rb'|token_usage_record"|world_state")'
)
# The ends of our skills' names. A search that starts with a rare byte is many times quicker.
_SKILL = re.compile(rb"-(?:recap|memo|sheet)")
_ABSENT = Raw()


class _Command(Struct, gc=False):
    status: Literal["completed"]
    source: str = ""
    command: Raw = _ABSENT
    aggregated_output: Raw = _ABSENT


class _Payload(Struct, gc=False):
    item: _Command


class _Row(Struct, gc=False):
    timestamp: Annotated[datetime, Meta(tz=True)]
    payload: _Payload


_decode = json.Decoder(_Row).decode


def time_of_plain_command(line: bytes) -> datetime | None:
    """If the agent's command succeeded, opened no skill, and told nothing of the work."""
    try:
        row = _decode(line)
    except (DecodeError, UnicodeDecodeError, RecursionError):
        return None
    item, at = row.payload.item, row.timestamp
    if item.source == "user_shell" or at.tzinfo is not timezone.utc or at.year not in YEARS:
        return None
    return None if _SKILL.search(item.command) or may_tell_of_work(bytes(item.aggregated_output)) else at
