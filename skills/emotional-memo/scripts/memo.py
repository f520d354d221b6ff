"""The bundle's memo.py, by a path with no `..`, which Claude Code lets no rule with a wildcard match."""

import os
import sys

_HERE = os.path.dirname(os.path.realpath(__file__))
sys.path[0] = os.path.normpath(os.path.join(_HERE, "..", "..", "..", "scripts"))

if __name__ == "__main__":
    from _bootstrap.start import launch

    launch("emotional_recap.memo.cli")
