"""Per-message numbers that outlive the transcripts. No message text is kept. See docs/ledger.md."""
