#!/usr/bin/env python3
"""Run emotional-memo from a clone, with nothing installed but Python."""

import _bootstrap

if __name__ == "__main__":
    _bootstrap.ensure_libraries(__file__)

    from emotional_recap.memo.cli import main

    main()
