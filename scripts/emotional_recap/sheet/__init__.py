"""character-sheet: the agent holds the conversation, and this package keeps the books."""
