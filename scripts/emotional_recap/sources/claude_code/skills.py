"""The skills that a row invokes."""

from __future__ import annotations

import re

from emotional_recap.sources import markup
from emotional_recap.sources.json_lines import Row, blocks_of, object_of, objects_of, text_of

SKILL_TOOLS = ("Skill", "SlashCommand")

_SKILL_BODY = re.compile(r"Base directory for this skill: [^\n]*[\\/]([\w-]+)[\\/]?\s*$", re.MULTILINE)


def skills_started_by(row: Row) -> set[str]:
    """The skills that a row other than a reply invokes, loads, or carries over a compaction."""
    attachment = object_of(row.get("attachment"))
    names = [text_of(object_of(row.get("toolUseResult")).get("commandName"))]
    if attachment.get("type") == "invoked_skills":
        names += [text_of(skill.get("name")) for skill in objects_of(attachment.get("skills"))]
    content = object_of(row.get("message")).get("content") or attachment.get("prompt") or row.get("content")
    for block in blocks_of(content):
        if text := text_of(block.get("text")):
            if command := markup.command_in(text):
                names.append(command[0])
            elif body := _SKILL_BODY.match(text):
                names.append(body[1])
    return {markup.bare_name(name) for name in names if name}


def skills_called_by(reply: Row) -> set[str]:
    blocks = objects_of(object_of(reply.get("message")).get("content"))
    calls = [object_of(each.get("input")) for each in blocks if each.get("name") in SKILL_TOOLS]
    return {markup.bare_name(text_of(each.get("skill") or each.get("command")).partition(" ")[0]) for each in calls}
