"""lexweave's own ranker, which learns from the dictionaries that the graph already has."""
