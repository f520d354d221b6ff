"""The skill inside the real Claude Code, as a clone and as a plugin."""

import re

from tests.client import launching

WORDS = """Mum's "fine" cost $5 & $(more); {really} C:\\tea, no: 50% #1 | café!"""
UPDATE = f"""<<'SHEET'
name: no
subtitle: >-
  {WORDS}
activities:
  - name: Walk
    type: checkbox
_xpLog:
  - amount: 60
    reason: >-
      Said it's too much
SHEET"""


def test_the_skill_loads_and_applies_an_update_with_no_permission_prompt(client, sheet):
    def reading(prompt):
        return "Read", {"file_path": re.search(r"`([^`]+/fields\.md)`", prompt)[1]}

    commands = ["show", f"apply --dry-run {UPDATE}", f"apply {UPDATE}", "log walk", "render"]
    turn = client.say("/character-sheet fire", reading, *map(launching, commands))
    assert turn.denials == []
    assert "The user's arguments: fire" in turn.prompt
    expected = ["# The fields", "firstConversation: true", "Nothing is saved yet", "+60 XP", "70 of 500", "sheet.html"]
    assert [words for words, result in zip(expected, turn.results, strict=True) if words not in result] == []
    assert (sheet.stored["name"], sheet.stored["subtitle"]) == ("no", WORDS)
