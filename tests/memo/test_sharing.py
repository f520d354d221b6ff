"""Notes, previews, replies, news and the timeline for both."""

import json


def notes_seen_by_ben(memo):
    return [note["note"] for note in memo.json("show 1 --as Ben")["entry"]["follow_ups"]]


def test_notes_written_in_private_stay_so_unless_chosen(memo):
    memo.record()
    for note in ("one", "two"):
        memo.run(f"status 1 active --note {note} --as Ada")
    assert "Notes that stay private, by their numbers in `show`: 1, 2" in memo.run("share 1 --as Ada")
    memo.run("status 1 healing --note three --as Ada")
    memo.run("status 1 healing --as Ada", given={"note": "four", "private": True})
    assert notes_seen_by_ben(memo) == ["three"]
    memo.run("share 1 --notes 2,3 --as Ada")
    assert notes_seen_by_ben(memo) == ["two", "three"]
    assert "--notes must be" in memo.refusal("share 1 --notes 5 --as Ada")


def test_unmarked_notes_of_a_private_entry_in_an_older_file_stay_private_too(memo):
    memo.record()
    document = memo.stored()
    document["entries"][0]["follow_ups"] = [{"date": "2026-03-01T13:00:00Z", "note": "old"}]
    memo.replace(document)
    memo.run("share 1 --as Ada")
    assert notes_seen_by_ben(memo) == []


def test_a_preview_is_just_what_the_partner_then_sees_and_changes_nothing(memo):
    memo.record(cues=["checking the scores"])
    memo.run("status 1 healing --note mine --as Ada")
    before = memo.files()
    preview = memo.json("share 1 --preview --as Ada")["partner_sees"]
    assert memo.files() == before
    memo.run("share 1 --as Ada")
    assert preview == memo.json("show 1 --as Ben")["entry"]
    assert (preview["cues"], preview["follow_ups"]) == ([], [])


def test_an_export_says_that_it_holds_private_entries(memo, tmp_path):
    memo.record()
    said = memo.run("export", tmp_path / "mine.json", "--as", "Ada")
    assert ("1 entry that Ben cannot read" in said, "export --shared" in said) == (True, True)
    assert "private entries" in json.loads(memo.run("export --as Ada"))["export_notice"]


def test_a_reply_is_for_a_shared_entry_of_the_partners_and_can_be_withdrawn(memo):
    memo.record(visibility="shared")
    memo.record(visibility="reminders")
    sorry = {"note": "I had no idea"}
    entry = memo.json("reply 1 --as Ben", sorry)["entry"]
    assert (entry["replies"][0]["reporter"], entry["status"]) == ("Ben", "active")
    assert "Ben replied, 1 March 2026: I had no idea" in memo.run("timeline --as Ada")
    assert memo.refusal("reply 2 --as Ben", given=sorry) == memo.refusal("reply 9 --as Ben", given=sorry)
    assert "Ada's own" in memo.refusal("reply 1 --as Ada", given=sorry)
    assert "Safety first" in memo.refusal("reply 1 --as Ben", given={"note": "You know she hit me"})
    memo.run("reply 1 --withdraw --as Ben")
    assert [name for name, content in memo.files().items() if b"no idea" in content] == []


def test_news_tells_each_thing_once_and_nothing_of_what_is_hidden(memo):
    def news(name):
        return [(told["change"], told["entry"]["id"]) for told in memo.json(f"news --as {name}")["news"]]

    for visibility in ("shared", "reminders", "private"):
        memo.record(visibility=visibility)
    assert "New: Ada has written something, in 1 entry" in memo.run("timeline --as Ben")
    assert [news("Ben"), news("Ben"), news("Ada")] == [[("shared", "entry-001")], [], []]
    memo.run("status 1 active --as Ada", given={"note": "mine", "private": True})
    assert news("Ben") == []
    memo.run("status 1 healing --as Ada")
    memo.run("reply 1 --as Ben", given={"note": "Glad"})
    assert [news("Ben"), news("Ada")] == [[("changed", "entry-001")], [("replied", "entry-001")]]


def test_news_that_does_not_fit_waits_for_the_next_call(memo):
    for _ in range(9):
        memo.record(visibility="shared")
    assert [len(memo.json("news --as Ben")["news"]) for _ in range(3)] == [8, 1, 0]


def test_the_timeline_for_both_is_the_same_whoever_asks_and_holds_only_what_is_shared(memo):
    for name in ("Ada", "Ben"):
        memo.record(name, event=f"Open words of {name}", cues=["SECRET"], visibility="shared")
        for visibility in ("private", "reminders"):
            memo.record(name, event="SECRET", underlying_need="SECRET", visibility=visibility)
    memo.run("status 1 active --as Ada", given={"note": "SECRET", "private": True})
    memo.run("insight pattern-001 --as Ada", given={"insight": "SECRET"})
    (said,) = {memo.run(f"timeline --together --json {who}") for who in ("", "--as Ada", "--as Ben")}
    memo.run("timeline --together --html")
    for text in (said, memo.files()["timeline-together.html"].decode()):
        assert ("Open words of Ada" in text, "Open words of Ben" in text, "SECRET" in text) == (True, True, False)
    assert json.loads(said)["patterns"] == []
