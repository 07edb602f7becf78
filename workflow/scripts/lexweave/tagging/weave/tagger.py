"""The network: spelling vectors, and a BiLSTM over them."""

from collections.abc import Sequence

from torch import Tensor, nn

from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.storage.weights import set_weights, weights_of
from lexweave.tagging.fit import Scorer, predict
from lexweave.tagging.spelling import SpellingEncoder
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.numbered import Text


class Tagger(nn.Module):
    def __init__(self, encoder: SpellingEncoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.context = nn.LSTM(encoder.width, encoder.width, batch_first=True, bidirectional=True)
        self.from_word = nn.Linear(encoder.width, len(TAGS))
        self.from_context = nn.Linear(2 * encoder.width, len(TAGS))

    def scorer(self, text: Text) -> Scorer:
        vectors = self.encoder.reader(text)

        def logits(places: Array) -> Tensor:
            words = vectors(places)
            return self.from_word(words) + self.from_context(self.context(words)[0])

        return logits

    def tag_text(self, text: Text) -> Tagged:
        return Tagged(text, predict(self.scorer(text), text.tokens))

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        """A tag for each word of each sentence."""
        tagged = self.tag_text(Text.of(sentences))
        return [
            [TAGS[tag] for tag in own] for own in Ragged(tagged.tags, tagged.text.tokens.offsets)
        ]

    def save(self, path: StrPath) -> None:
        details = {"features": self.encoder.features, "width": self.encoder.width}
        tensors.write(path, "tagger", weights_of(self), **details)

    @classmethod
    def load(cls, path: StrPath) -> "Tagger":
        arrays, details = tensors.read(path, "tagger")
        tagger = cls(SpellingEncoder(details["features"], details["width"]))
        set_weights(tagger, arrays)
        return tagger.eval()
