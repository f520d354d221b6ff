"""Files on disk in, the messages that a person typed out."""
