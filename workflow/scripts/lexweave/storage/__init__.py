"""Atomic files, Parquet, weights and downloads."""
