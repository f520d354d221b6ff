"""One function for each thing that a person does. Nothing here prints."""
