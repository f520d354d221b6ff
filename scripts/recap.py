#!/usr/bin/env python3
"""Run emotional-recap from a clone, with nothing installed but Python."""

import sys

from _bootstrap.start import launch

if __name__ == "__main__":
    # These two read standard input, which a second start would find empty.
    launch("emotional_recap.cli", is_repeatable=not {"score", "second-look"} & set(sys.argv))
