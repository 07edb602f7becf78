"""The `lexweave` command: it writes a config for a user's files, and runs the workflow."""
