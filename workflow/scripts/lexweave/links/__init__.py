"""Links between two editions, gold links, and their file formats."""
