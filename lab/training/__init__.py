"""Fit and calibrate the two readers. `python -m lab.train` runs all of it."""
