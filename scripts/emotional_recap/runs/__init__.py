"""What each run leaves behind: its log, its reports, and what is needed to resume it."""
