"""The geometry of each chart, finished, so that templates only place it."""
