"""The rankers that come with lexweave."""
