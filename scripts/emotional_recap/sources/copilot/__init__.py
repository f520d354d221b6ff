"""Copilot CLI: a file of events for each conversation."""
