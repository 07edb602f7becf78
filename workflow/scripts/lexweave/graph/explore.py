"""`verse_graph` under the name that the manual gives it."""

from lexweave.alignment.graph.explore import verse_graph

__all__ = ["verse_graph"]
