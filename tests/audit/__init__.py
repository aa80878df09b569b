"""Evidence that the library is constant-time and correct. See docs/constant-time.md."""
