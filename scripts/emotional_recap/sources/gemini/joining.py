"""Join what was typed to the chats that say what came of it. The log's ids go stale, so this goes by text and time."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence, Set
from datetime import datetime, timedelta
from typing import NamedTuple

from emotional_recap.sources import prompts
from emotional_recap.sources.draft import Draft
from emotional_recap.sources.gemini.chat import Chat, replay
from emotional_recap.sources.gemini.log import Entered

# A prompt reaches its chat after it is logged: at once, or when its files have been read and its skill approved.
LONGEST_DELAY, _AT_ONCE = timedelta(minutes=10), timedelta(seconds=2)
_COMPRESS = ("/compress", "/compact", "/summarize")


class _Match(NamedTuple):
    """`until` is when that chat's next prompt came."""

    chat: Chat
    until: datetime | None


def join(draft: Draft, entries: Sequence[Entered], chats: Sequence[Chat], shell_history: Set[str]) -> bool:
    """False, with nothing added, if no chat holds any of the prompts."""
    shell_lines = {line for chat in chats for line in chat.shell_lines} | set(shell_history)
    matches = [_match(entry, chats, entry.text in shell_lines) for entry in entries]
    if not (first := next(filter(None, matches), None)):
        return False
    draft.titles = [first.chat.title]
    chat, began = None, [entry.at for entry, match in zip(entries, matches, strict=True) if match]
    draft.skills(first.chat.skills_before(began[0]), entries[0].at)
    for entry, match in zip(entries, matches, strict=True):
        if match and chat and match.chat is not chat:
            draft.skills(match.chat.skills_before(entry.at), entry.at)
        if match:
            draft.prompt(entry.at, entry.text)
        else:
            add_unmatched(draft, entry, shell_lines)
        if entry.text in _COMPRESS and not (chat and _was_compacted(chat, entry.at)):
            draft.event(entry.at, "compaction")
        if match:
            chat, following = match.chat, bisect_left(began, entry.at) + 1
            _replay(draft, chat, entry.at, began[following] if following < len(began) else match.until)
    return True


def add_unmatched(draft: Draft, entry: Entered, shell_lines: Set[str]) -> None:
    """A command that reached no chat was the client's own, and its arguments are settings."""
    if entry.text in shell_lines or prompts.is_command(entry.text):
        draft.skills(prompts.skills_named_in(entry.text), entry.at)
        draft.command(entry.at)
    else:
        draft.prompt(entry.at, entry.text)
    if entry.text == "/rewind":
        draft.rewound()


def _match(entry: Entered, chats: Sequence[Chat], may_be_shell: bool) -> _Match | None:
    """Of a chat and the copy made when it was resumed, the one that goes on longer."""
    found = []
    for chat in chats:
        for index in range(bisect_left(chat.prompts, (entry.at, "")), len(chat.prompts)):
            at, text = chat.prompts[index]
            if at - entry.at > LONGEST_DELAY:
                break
            if text == entry.text or (at - entry.at < _AT_ONCE and not may_be_shell):
                until = next((later for later, _ in chat.prompts[index + 1 :] if later > at), None)
                found.append(((text != entry.text, at, -len(chat.prompts)), _Match(chat, until)))
    return min(found, key=lambda ranked: ranked[0])[1] if found else None


def _replay(draft: Draft, chat: Chat, since: datetime, until: datetime | None) -> None:
    for step in chat.steps[bisect_left(chat.steps, since, key=lambda step: step.at) :]:
        if until and step.at >= until:
            break
        replay(step, draft)


def _was_compacted(chat: Chat, asked: datetime) -> bool:
    """Older clients do not write the summary down."""
    return any(step.kind == "compaction" and asked <= step.at < asked + LONGEST_DELAY for step in chat.steps)
