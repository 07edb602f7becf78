"""`tokenise` under the name that the manual gives it."""

from lexweave.text.tokenise import tokenise

__all__ = ["tokenise"]
