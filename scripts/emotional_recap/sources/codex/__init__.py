"""Codex: rollouts in JSON Lines, in two dialects."""
