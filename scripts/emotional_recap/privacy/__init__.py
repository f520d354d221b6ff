"""What may be read, shown and quoted, and screening for distress."""
