"""OpenCode: three generations of store, which may lie side by side."""
