import pytest
from hypothesis import given
from hypothesis import strategies as st

from emotional_recap.sources.pastes import without_pastes
from lab.corpus import store

TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    main()\nValueError: bad input'
NODE = "TypeError: x is not a function\n    at render (/app/list.js:10:5)\n    at async main (/app/index.js:3:1)"


@pytest.mark.parametrize(
    ("sent", "prose"),
    [
        (f"ugh\n{TRACEBACK}\nfix it", "ugh\nfix it"),
        (f"this again: {TRACEBACK}", "this again:"),
        (f"{NODE}\n\nwhy is this still happening?", "why is this still happening?"),
        (NODE, ""),
        ("look\n```\nI hate everything\n```\nthanks", "look\n\nthanks"),
        ("look\n```js\nnever closed", "look"),
        ("npm ERR! code ERESOLVE\nnpm ERR! unable to resolve\nany ideas", "any ideas"),
        ("it fails:\n2026-08-01 10:00:01 ERROR db down\nretrying failed\n2026-08-01 10:00:02 FATAL dead", "it fails:"),
        ("$ make\nmake: *** [all] Error 2\nwhat now", "what now"),
        ("tidy this\n\ndef angry(x):\n    return fail(x)\n\n    hate = 1\n\nand test it", "tidy this\n\nand test it"),
        ("use this\nconst a = fail();\nif (a) {\n  panic(a);\n}", "use this"),
        ('the response is {\n  "error": "terrible",\n  "code": 5\n}', "the response is"),
        ("> This is a terrible idea.\n> I refuse.\ndraft a reply", "draft a reply"),
        ("⏺ All fixed, everything is perfect!\n  ⎿ Done\nno it isn't", "no it isn't"),
        ("pushed\nremote: Rejected\nremote: You are not allowed\nhelp", "pushed\nhelp"),
        (f'reply to "{"I am very upset. " * 20}" politely', "reply to  politely"),
        (f"decode {'QUJD' * 80} for me", "decode  for me"),
        (f"follow this\n# Plan\n{'Be bold. ' * 60}\n## Risks\n{'It may fail. ' * 60}", "follow this"),
        ("KeyError: 'total' why do you keep doing this", "why do you keep doing this"),
        (f"ugh\r\n{TRACEBACK}".replace("\n  ", "\r\n  "), "ugh"),
    ],
)
def test_pastes_go_and_the_typing_around_them_stays(sent, prose):
    assert without_pastes(sent) == prose


@pytest.mark.parametrize(
    "prose",
    [
        "rubocop -a",
        "three things:\n1. rename foo()\n2. drop the cache\n  - and its tests\n  - and the docs",
        "TODO: add tests\nTODO: update docs",
        "getting TypeError: x is undefined when I click save, so annoying",
        "error handling is missing here\nimport the helper from utils and use it",
        'the 13" screen clips it, ' + "and the layout shifts, " * 10 + 'but the 15" is fine',
        "wrap it in ``` in the readme",
        'you said "all tests pass" and they do not',
        "colour: blue",
        "请" * 300,
    ],
)
def test_typing_that_looks_a_little_like_a_paste_is_left_alone(prose):
    assert without_pastes(prose) == prose


def test_nearly_no_invented_prompt_is_touched():
    prompts = [each["text"] for each in store.first_readings()]
    assert sum(without_pastes(text) != text for text in prompts) / len(prompts) < 0.005


@given(st.lists(st.sampled_from([*TRACEBACK.split(), "\n", "\n\n", " ", "```", '"', ">", "{", "é", "# "])).map("".join))
def test_stripping_only_ever_removes(text):
    remaining = iter(text)
    assert all(character in remaining for character in without_pastes(text))
