#!/usr/bin/env python3
"""Run emotional-memo from a clone, with nothing installed but Python."""

from _bootstrap.start import launch

if __name__ == "__main__":
    launch("emotional_recap.memo.cli")
