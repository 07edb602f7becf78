"""One graph per verse over all editions, and the features of its nodes."""
