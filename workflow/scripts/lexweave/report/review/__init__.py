"""Ranking sentence pairs by how much one may doubt that they translate each other."""
