"""Writing a copy of the book, and bringing it forward to a later release."""
