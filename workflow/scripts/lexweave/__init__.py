"""Multiparallel word alignment: the logic behind the lexweave workflow."""
