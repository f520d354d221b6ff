"""Readings over time in; counts, findings and observations out. docs/method.md gives the rules."""
