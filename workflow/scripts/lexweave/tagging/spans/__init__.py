"""Labelled spans, such as named entities, carried to a translation."""
