"""The preferences file, its values, and how feedback changes them."""
