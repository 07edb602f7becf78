"""Aligners that turn a verse graph into a score matrix, and the decoders of those matrices."""
