"""lexweave's own rankers: one that learns from the graph's dictionaries, and a shipped one."""
