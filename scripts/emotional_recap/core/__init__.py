"""What every stage shares: paths, files, errors."""
