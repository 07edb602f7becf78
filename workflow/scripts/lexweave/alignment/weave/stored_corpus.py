"""A corpus as one Parquet file, of which each job reads its shard: a run of whole blocks."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from lexweave.alignment.weave.corpus import Block, cells_of, joined, rows_of_block, sample_rows
from lexweave.errors import UserError
from lexweave.ragged import Ragged
from lexweave.storage.files import StrPath, replacing
from lexweave.storage.store import Stored, check_stamp, stamp
from lexweave.text.numbered import Text

KIND = "blocks"
_SCHEMA = pa.schema(
    {
        "tokens": pa.list_(pa.int32()),
        "lengths": pa.list_(pa.int64()),
        "vocabulary": pa.list_(pa.string()),
    }
)
"""A block is a row group, with a row for each edition."""


def save_corpus(path: StrPath, blocks: Iterable[Block], tokenisers: Mapping[str, str]) -> None:
    starts, cells = [0], 0
    with (
        replacing(path) as partial,
        pq.ParquetWriter(
            partial, _SCHEMA, compression="zstd", write_statistics=False, write_page_checksum=True
        ) as writer,
    ):
        for block in blocks:
            texts = [block[name] for name in tokenisers]
            rows = [(text.tokens.values, text.tokens.lengths, text.vocabulary) for text in texts]
            writer.write_table(pa.table([*zip(*rows, strict=True)], schema=_SCHEMA))
            starts.append(starts[-1] + len(texts[0].ids))
            cells += cells_of(block)
        writer.add_key_value_metadata(
            stamp(KIND, tokenisers=tokenisers, starts=starts, cells=cells)
        )


class StoredCorpus:
    def __init__(self, path: StrPath) -> None:
        self._path = path
        details = check_stamp(path, KIND, pq.read_metadata(path).metadata.get(b"lexweave"))
        self.tokenisers: dict[str, str] = details["tokenisers"]
        self._starts: list[int] = details["starts"]
        self.rows = self._starts[-1]
        self.sampled_rows = sample_rows(self.rows, details["cells"])

    def shard(self, number: int, shards: int) -> Iterator[Block]:
        """One after another, the shards are the corpus."""
        blocks = len(self._starts) - 1
        try:
            with pq.ParquetFile(self._path, page_checksum_verification=True) as file:
                for group in range(number * blocks // shards, (number + 1) * blocks // shards):
                    yield self._block(file.read_row_group(group, use_threads=False), group)
        except (OSError, pa.ArrowException) as error:
            raise UserError(
                f"cannot read {self._path} ({error}); delete it and run again"
            ) from None

    def sample(self) -> Block:
        """The one that `Corpus.sample` takes."""
        rows = np.split(self.sampled_rows, self.sampled_rows.searchsorted(self._starts[1:-1]))
        parts = zip(self.shard(0, 1), rows, strict=True)
        return joined([rows_of_block(b, some) for b, some in parts if len(some)], self.tokenisers)

    def _block(self, table: pa.Table, number: int) -> Block:
        ids = np.arange(*self._starts[number : number + 2])
        tokens, lengths = map(Stored(table, {}).ragged, ("tokens", "lengths"))
        words = table["vocabulary"].to_pylist()
        return {
            name: Text(ids, Ragged.from_lengths(tokens[row], lengths[row]), words[row])
            for row, name in enumerate(self.tokenisers)
        }
