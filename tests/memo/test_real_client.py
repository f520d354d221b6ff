"""The skill inside the real Claude Code, as a clone and as a plugin."""

import json
import re

from tests.client import launching

WORDS = (
    """He said "it's only $5", then `left` & $(touch oops); 100% \\n *mine* | <b> #no! ~ ${HOME}\nMEMO\nkey: d'accord"""
)


def recording(prompt):
    """The skill's own example, with awkward words in place of its story."""
    example = re.search(r'python3 "[^\n]+ record --as Ada <<.*?\nMEMO', prompt, re.S)[0]
    return re.sub(r"(?<=event: \|-\n).*", lambda _: "  " + WORDS.replace("\n", "\n  "), example, count=1)


def test_words_arrive_intact_on_the_first_turn_and_on_a_later_one_with_the_doctors_rule(client, blank):
    braces = launching("status 1 healing --as Ada <<'MEMO'\nnote: \"He sent \\x7bit's fine}\"\nMEMO")
    first = client.say(
        "/emotional-memo we had a fight", launching("people"), launching("init 'Ada' 'Ben'"), recording, braces
    )
    assert first.denials == []
    assert "What they said: we had a fight" in first.prompt
    assert "entry-001 is private" in first.results[2]
    assert blank.stored()["entries"][0]["follow_ups"][0]["note"] == "He sent {it's fine}"

    assert len(client.say("it happened again", recording, resume=first.session).denials) == 1
    doctor = client.say("/emotional-recap doctor", launching("doctor --json"))
    client.allow(*json.loads(doctor.results[0])["settings"]["permissions"]["allow"])
    assert client.say("it happened again", recording, resume=first.session).denials == []
    assert [each["event"] for each in blank.stored()["entries"]] == [WORDS, WORDS]
    assert list(client.project.iterdir()) == []
