"""Inferring a bilingual dictionary from other dictionaries (McCrae and Arcan 2020)."""
