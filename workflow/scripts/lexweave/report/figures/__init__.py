"""The figures of both papers, and our own."""
