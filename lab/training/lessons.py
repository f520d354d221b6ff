"""What goes into one epoch of each stage of training."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.text import normalise
from lab import public, real
from lab.corpus import conversations, settled
from lab.example import Example
from lab.training.augment import lengthened, roughened

_MOST_ROUTINE_OF_A_GROUP = 550


@dataclass(frozen=True)
class Lessons:
    """`folder` holds the public sets and the real prompts."""

    folder: Path
    rng: random.Random

    @cached_property
    def forums(self) -> list[Example]:
        return [example for name in public.FORUMS for example in public.examples(self.folder, name, "train")]

    @cached_property
    def casual(self) -> list[Example]:
        return public.examples(self.folder, "goemotions", "train")

    @cached_property
    def singles(self) -> list[Example]:
        """The invented messages that stand alone."""
        return settled.examples("train")

    @cached_property
    def english(self) -> list[Example]:
        return [example for example in conversations.examples("train") if example.language == "en"]

    @cached_property
    def foreign(self) -> list[Example]:
        return [example for example in conversations.examples("train") if example.language != "en"]

    def some(self, examples: Sequence[Example], count: int) -> list[Example]:
        return self.rng.sample(examples, min(count, len(examples)))

    def thinned(self, examples: Sequence[Example], routine_share: float) -> list[Example]:
        """Routine prompts are soon learned, so each epoch sees only some of them."""
        return [example for example in examples if not example.is_routine or self.rng.random() < routine_share]

    def varied(self, examples: Sequence[Example], joined: float, pool: Sequence[Example] = ()) -> list[Example]:
        pool = pool or [*self.english, *self.foreign, *self.some(self.singles, 8000)]
        return roughened(lengthened(examples, pool, joined, self.rng), self.rng)

    def public(self, forums: int, casual: int) -> list[Example]:
        """Enough that they are not forgotten."""
        return self.some(self.forums, forums) + self.some(self.casual, casual)

    def short_replies(self) -> list[Example]:
        """The commonest things that people type, which must not be got wrong."""
        return [example for example in self.english if example.author.startswith("en-t")]

    def tense_singles(self, count: int) -> list[Example]:
        return self.some([example for example in self.singles if example.polarity == "negative"], count)

    def real(self, held_out: frozenset[str], only_english: bool) -> list[Example]:
        """The large groups' routine prompts are thinned, and the rare tense ones are seen twice."""
        examples = real.of_groups(self.folder, frozenset().union(*real.FOLDS) - held_out)
        examples = [example for example in examples if example.language == "en" or not only_english]
        routine = Counter(example.author for example in examples if example.is_routine)
        kept = [
            example
            for example in examples
            if not example.is_routine or self.rng.random() * routine[example.author] < _MOST_ROUTINE_OF_A_GROUP
        ]
        return kept + roughened([example for example in kept if example.polarity == "negative"], self.rng)

    def unlabelled(self) -> list[Example]:
        return [Example(one.text, "prompt", None) for one in settled.examples("dev") + settled.examples("test")]

    def clauses(self, examples: Sequence[Example]) -> list[Example]:
        """Unlabelled. Once a teacher has read them, they show which part of a prompt carries its tone and its move."""
        split = (re.split(r"(?<=[.,!?])\s+", example.text.strip()) for example in examples)
        distinct = sorted({clause for clauses in split if len(clauses) > 1 for clause in clauses})
        return [Example(clause, "prompt", None) for clause in distinct]


def taught(teacher: ToneModel, examples: Sequence[Example]) -> list[Example]:
    rows = teacher.logits([normalise(example.text) for example in examples])
    return [replace(example, taught=row) for example, row in zip(examples, rows, strict=True)]
