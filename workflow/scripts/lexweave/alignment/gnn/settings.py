"""How the network is trained. `config/README.md` explains each setting."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GnnSettings:
    width: int
    learning_rate: float
    decay: bool
    min_visits: int
    sampled_editions: int | None
    batch_links: int | None
    distance_start: bool
    ablated: str | None = None
    most_verses: int | None = None
    """These two are for the analyses: a feature held at zero, and a smaller training set."""
