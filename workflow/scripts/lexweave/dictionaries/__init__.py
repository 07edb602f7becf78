"""Bilingual dictionaries: reading them, and the graph that they make."""
