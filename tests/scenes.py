"""Five invented histories that between them stretch the report's design."""

import random
from datetime import timedelta

from lab.corpus import settled
from tests.histories import ago, result, user

# Days, conversations a day, and the shares of plain, pleased and tense messages.
_SHAPES = {
    "all-plain": (2, 3, (1, 0, 0)),
    "hard-week": (7, 3, (62, 4, 34)),
    "full-month": (30, 2, (84, 8, 8)),
    "year": (365, 0.6, (84, 8, 8)),
}
NAMES = ("one-message", *_SHAPES)
_PLAIN = ("run the tests", "add a column for the date", "commit this", "show me the diff", "open the second file")


def write(claude, name):
    """Returns the window that covers it."""
    if name == "one-message":
        claude.write(user("add a test for the parser", ago(hours=2)))
        return "48h"
    days, per_day, shares = _SHAPES[name]
    rng, corpus = random.Random(name), settled.examples("dev")
    pools = [[each.text for each in corpus if each.polarity == kind] for kind in ("neutral", "positive", "negative")]
    for _ in range(round(days * per_day)):
        at = ago(days=rng.randrange(days), hours=rng.choice((2, 3, 4, 14, 16, 19, 20, 21, 22, 23)))
        rows = []
        for _ in range(rng.randint(4, 16)):
            at += timedelta(minutes=rng.uniform(1, 7))
            rows.append(user(rng.choice(_PLAIN if name == "all-plain" else rng.choices(pools, shares)[0]), at))
            rows += [result("failed", at, is_error=True)] * (rng.random() < 0.2)
        claude.write(*rows, cwd=f"/work/{rng.choice(('seed-library', 'seed-library', 'tide-tables', 'invoices'))}")
    return f"{days}d"
