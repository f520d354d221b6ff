"""A month of use, and the stored file and answers that later versions must still honour."""

import json
import shutil

from tests.memo import month
from tests.memo.driver import SAMPLES


def trimmed(now, like):
    """Without the keys that were added since the sample was stored."""
    if isinstance(like, dict):
        return {key: trimmed(now[key], value) for key, value in like.items()}
    return [trimmed(*pair) for pair in zip(now, like, strict=True)] if isinstance(like, list) else now


def test_a_month_of_a_couples_use(blank):
    said = month.live(blank)
    closest = said["familiar"]["matches"][0]
    assert (closest["entry"]["id"], closest["remind"]) == ("entry-001", True)
    assert closest["why"]["triggers"] == ["phone at dinner"]
    assert "phone at dinner" in said["familiar"]["words"]["triggers"]
    assert said["second"]["patterns"] == []
    assert [(each["id"], each["change"]) for each in said["third"]["patterns"]] == [("pattern-001", "new")]
    (reminder,) = said["reminded"]["matches"]
    assert (reminder["entry"]["emotions"], reminder["entry"]["event"]) == (["embarrassed"], None)
    assert (said["asks"]["deleted"], said["asked"]["deletion_requests"]) == (False, ["entry-003"])
    assert [each["change"] for each in said["healed"]["patterns"]] == ["retired"]
    assert said["hers"]["counts"] == {"healed": 2, "healing": 1, "active": 2}
    assert said["hers"]["progress"] == ["Three moments eased in the last 30 days."]
    assert said["his"]["counts"] == {"healed": 2, "healing": 0, "active": 0}
    assert (said["his"]["patterns"], said["his"]["deletion_requests"]) == ([], [])

    text = blank.run("timeline --as Ada")
    assert text.index("HEALED") < text.index("HEALING") < text.index("STILL TENDER") < text.index("PATTERNS")
    assert "find each other again" in text


def test_the_file_and_the_answers_keep_their_published_form(blank):
    said = month.live(blank)
    said["begin"]["file"] = "memo.json"
    for now, sample in ((blank.stored(), "memo.json"), (said, "answers.json")):
        published = json.loads((SAMPLES / sample).read_bytes())
        assert trimmed(now, published) == published


def test_a_stored_notebook_still_opens(blank):
    blank.path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "memo.json", blank.path)
    blank.now = "2026-03-31T12:00:00Z"
    published = json.loads((SAMPLES / "answers.json").read_bytes())
    for name, step in (("Ada", "hers"), ("Ben", "his")):
        assert trimmed(blank.json(f"timeline --as {name}"), published[step]) == published[step]
    blank.run("export --shared --as Ada")
    original = json.loads((SAMPLES / "memo.json").read_bytes())
    assert trimmed(blank.stored(), original) == original


def test_progress_tells_of_fewer_open_entries_and_of_a_trigger_that_has_healed(memo):
    for _ in range(3):
        memo.record(triggers=["lateness"])
    memo.now = "2026-05-01T12:00:00Z"
    assert memo.json("timeline --as Ada")["progress"] == []
    for number in "123":
        memo.run(f"status {number} healed --as Ada")
    assert memo.json("timeline --as Ada")["progress"][1:] == [
        "Fewer are open than a month ago: 0, down from 3.",
        "“lateness” kept coming up, and each of those moments has healed.",
    ]


def test_a_stored_notebook_of_a_couple_with_two_computers_still_opens(blank):
    blank.replace(json.loads((SAMPLES / "two-computers.json").read_bytes()))
    seen = blank.json("timeline --as Mara")
    assert (seen["counts"], len(seen["good_moments"])) == ({"healed": 2, "healing": 1, "active": 1}, 2)
    (healing,) = blank.json("timeline --together")["entries"]["healing"]
    assert [note["note"] for note in healing["follow_ups"]] == ["He left it in his coat two nights running."]
    assert [reply["reporter"] for reply in healing["replies"]] == ["Theo"]


def test_a_stored_shared_file_still_merges_and_its_sealed_cues_still_match(blank):
    blank.run("import", SAMPLES / "shared-1.json", "--merge")
    (found,) = blank.json("match --as Theo", {"event": "I asked if she really wanted dessert"})["matches"]
    assert found["entry"]["underlying_need"] == "To eat without being watched"
