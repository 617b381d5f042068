"""What lasts on disk: history, uploads and work dirs."""
