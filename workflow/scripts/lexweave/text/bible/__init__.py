"""Verse references, versification, and matching Bibles verse by verse."""
