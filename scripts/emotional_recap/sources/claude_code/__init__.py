"""Claude Code's history as a Source. docs/extraction.md gives the rules."""
