"""Editions: read, tokenised, numbered alike and checked against each other."""
