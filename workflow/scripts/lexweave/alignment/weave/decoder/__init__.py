"""The shipped decoder: a small network that turns evidence into links, and sees no word itself."""
