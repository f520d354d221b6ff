"""Text in, a Reading out. reference/frameworks.md explains each measure."""
