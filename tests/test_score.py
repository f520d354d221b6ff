import json

import pytest

LINES = [{"id": 7, "text": "perfect, it’s lovely"}, {"text": "Error: terrible awful failure\n    at run (a.js:1:2)"}]
CLEAN = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in LINES)


def test_one_line_comes_out_for_each_and_a_pasted_log_has_no_tone(run):
    first, second = map(json.loads, run("score", input=CLEAN).stdout.splitlines())
    assert (first["id"], first["polarity"], second["polarity"]) == (7, "positive", "neutral")
    assert {"valence", "arousal", "plutchik", "ekman", "dominant_tone", "markers", "quadrant", "target"} <= set(second)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(run, tmp_path, encoding):
    (tmp_path / "texts.jsonl").write_bytes(CLEAN.replace("\n", "\r\n\r\n").encode(encoding))
    assert run("score", tmp_path / "texts.jsonl").stdout == run("score", input=CLEAN).stdout


def test_a_file_in_an_old_encoding_is_refused_with_the_remedy(run):
    assert "Save it as UTF-8" in run("score", input='{"text": "café"}'.encode("cp1252"), code=1).refusal


@pytest.mark.parametrize(("line", "cause"), [("hello", "not JSON"), ('{"text": 3}', 'no "text"'), ("[]", 'no "text"')])
def test_a_bad_line_is_named(run, line, cause):
    refusal = run("score", input=f"{CLEAN}{line}\n", code=1).refusal
    assert refusal.startswith("Line 3 ")
    assert cause in refusal
