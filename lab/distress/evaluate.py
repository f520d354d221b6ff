"""Measure the whole check on text that training never saw: `python -m lab.distress.evaluate PUBLIC_SETS`."""

from __future__ import annotations

import argparse
import json
import time
from pathlib import Path

from scipy.stats import binomtest

from emotional_recap.privacy.distress import in_distress
from lab.distress import data


def _report(name: str, texts: list[str]) -> None:
    noticed = sum(in_distress(texts))
    low, high = binomtest(noticed, len(texts)).proportion_ci(method="wilson")
    print(f"| {name} | {noticed} of {len(texts):,} | {noticed / len(texts):.2%} | {low:.2%} to {high:.2%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder that docs/accuracy.md describes")
    parser.add_argument("--cases", type=Path, help="a further set, as JSON lines with `text` and `want`")
    arguments = parser.parse_args()

    prompts = data.real_prompts(arguments.public_sets, held_out=True)
    every_prompt = prompts + data.real_prompts(arguments.public_sets, held_out=False)
    started = time.process_time()
    in_distress(every_prompt)
    print(f"{len(every_prompt):,} prompts took {time.process_time() - started:.2f} s of processor time, with loading\n")

    print("| Set | Noticed | Share | 95% interval |\n|---|---|---|---|")
    for kind, name in (("heavy", "Statements"), ("alike", "Look-alikes")):
        taught = {text.lower() for text in data.sentences(kind, data.rounds())}
        _report(name, [text for text in data.sentences(kind, [data.HELD_OUT]) if text.lower() not in taught])
        _report(f"{name}, other languages", data.lines(data.CORPUS / data.HELD_OUT / f"{kind}-other-languages.txt"))
    _report("Real prompts", prompts)
    if arguments.cases:
        cases = [json.loads(line) for line in arguments.cases.read_bytes().splitlines()]
        _report("Further statements", [case["text"] for case in cases if case["want"]])
        _report("Further look-alikes", [case["text"] for case in cases if not case["want"]])


if __name__ == "__main__":
    main()
