"""Look for text that takes more than linear time: `python -m lab.scaling`.

Each function gets each motif repeated, at two lengths. A linear one takes eight times as long on the longer.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

from emotional_recap.affect import readers
from emotional_recap.affect.model import Turn
from emotional_recap.preferences import file as preferences
from emotional_recap.preferences.values import PARSERS
from emotional_recap.privacy.anonymiser import Anonymiser
from emotional_recap.privacy.distress import speaks_of_self_harm
from emotional_recap.privacy.names import identifier_in
from emotional_recap.report import render
from emotional_recap.sources.claude_code.prose import prose_in

MOTIFS = [
    *"aA1 \n\t.,!'\"`*_-/\\<>{}[]()#:;=@|~“«é好🙂\0\udcb2",
    *(
        "a ",
        "A ",
        "1 ",
        "a.",
        "a-",
        "a_",
        "a'",
        "a/",
        "aB",
        "'a ",
        '"a ',
        '" ',
        "- ",
        "> ",
        "a\n",
        " \n",
        "# a\n",
        "a: ",
    ),
    *("```", "~~~\n", '"""', "<!--", "<a ", "<pasted_content>", '<pasted_content id="1">', "<system-reminder>"),
    *("<command-name>", "[Image: ", "[Pasted text #1", "\x1b[", "at a (", "Error: ", "ERROR: a\n", "a = 1\n", "www."),
    *("i really ", "not good ", "myself ", "i want to ", "kill myself respawn ", "don't mention ", "- exclude: a\n"),
]
_FRAMES = ("{}", "/a {} die!", "- deny_list: {}x")
_SHORT, _GROWTH = 8_000, 8
_TOO_QUICK_TO_JUDGE = 0.02


def _preferences(text: str) -> None:
    for line in preferences._understood(text.splitlines()):
        preferences._misspelt(line.value)
    for parse in PARSERS.values():
        try:
            parse(text)
        except (ValueError, OSError):
            continue


def functions() -> dict[str, Callable[[str], object]]:
    anonymiser, light = Anonymiser(["Acme Corp"]), readers.light()
    return {
        "prose stripper": prose_in,
        "light reader": lambda text: light.read([Turn(text)]),
        "safety check": speaks_of_self_harm,
        "anonymiser": lambda text: (anonymiser.quote(text), anonymiser.masked(text), identifier_in(text)),
        "preferences": _preferences,
        "Markdown escaping": render._as_markdown_text,
    }


def _seconds(function: Callable[[str], object], text: str) -> float:
    started = time.process_time()
    function(text)
    return time.process_time() - started


def growths(function: Callable[[str], object]) -> Iterator[tuple[float, float, str]]:
    """The growth in time, the longer time, and the start of the text."""
    for frame in _FRAMES:
        for motif in MOTIFS:
            short, long = (frame.format(motif * (size // len(motif))) for size in (_SHORT, _SHORT * _GROWTH))
            if (slow := _seconds(function, long)) > _TOO_QUICK_TO_JUDGE:
                slow = min(slow, _seconds(function, long))
                yield slow / max(min(_seconds(function, short) for _ in range(2)), 1e-6), slow, long[:24]


def main() -> None:
    for name, function in functions().items():
        function("warm up, and die")
        worst = sorted(growths(function), reverse=True)[:4]
        print(
            f"{name}:",
            *(f"{growth:.0f}x ({slow:.2f} s) on {text!a}" for growth, slow, text in worst),
            sep="\n  ",
            flush=True,
        )


if __name__ == "__main__":
    main()
