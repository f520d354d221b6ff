"""A Recap in; HTML, Markdown, JSON and a summary out."""
