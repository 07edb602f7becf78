"""Learning an annotation style from gold links."""
