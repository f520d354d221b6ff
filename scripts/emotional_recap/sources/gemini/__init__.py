"""Gemini CLI: a log of what was typed in each project, and chats that say what came of it."""
