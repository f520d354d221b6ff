"""emotional-memo: a notebook for two."""
