"""Invented prompts, model-written and model-labelled. See GUIDE.md."""
