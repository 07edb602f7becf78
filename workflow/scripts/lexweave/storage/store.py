"""The files that stages hand to each other: Parquet, one row per verse, with a format version.

A plain install has no Arrow, which is a quarter of its size, so it is imported only for a file.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.ragged import Array, Ragged
from lexweave.storage.files import StrPath, replacing

if TYPE_CHECKING:
    import pyarrow as pa
    import pyarrow.parquet as pq

FORMAT_VERSION = 1
VERSES_PER_ROW_GROUP = 2048


def stamp(kind: str, **details: Any) -> dict[str, str]:
    """The metadata that every stored file carries."""
    return {"lexweave": json.dumps({"kind": kind, "version": FORMAT_VERSION, **details})}


def check_stamp(path: StrPath, kind: str, text: str | bytes | None) -> dict[str, Any]:
    details: dict[str, Any] = json.loads(text or "{}")
    if details.get("kind") != kind:
        raise UserError(f"{path} is not a lexweave file of the kind '{kind}'")
    if details["version"] > FORMAT_VERSION:
        raise UserError(f"{path} has format version {details['version']}; upgrade lexweave")
    return details


@dataclass(frozen=True)
class Stored:
    table: "pa.Table"
    details: dict[str, Any]

    def strings(self, name: str) -> Array:
        return np.array(self.table[name].to_pylist(), dtype=str)

    def ragged(self, name: str) -> Ragged:
        column = self.table[name].combine_chunks()
        offsets = np.from_dlpack(column.offsets).astype(np.int64)
        return Ragged(np.from_dlpack(column.flatten()).copy(), offsets - offsets[0])


def write(path: StrPath, kind: str, columns: Mapping[str, Any], **details: Any) -> None:
    """Store columns, each a `Ragged`, an array or a list, with details that JSON can hold."""
    with requiring("parquet"):
        import pyarrow as pa
        import pyarrow.parquet as pq

    arrays = {name: _arrow(column) for name, column in columns.items()}
    table = pa.table(arrays, metadata=stamp(kind, **details))
    with replacing(path) as partial:
        pq.write_table(
            table, partial, VERSES_PER_ROW_GROUP, compression="zstd", write_page_checksum=True
        )


def _arrow(column: Any) -> Any:
    """Arrays go by their buffers, since `pa.array` imports pandas: half a second in every job."""
    import pyarrow as pa

    if isinstance(column, Ragged):
        offsets = column.offsets.astype(np.int64)
        return pa.LargeListArray.from_arrays(_arrow(offsets), _arrow(column.values))
    if not isinstance(column, np.ndarray) or column.dtype.kind not in "iufU":
        return column
    if column.dtype.kind == "U":
        strings = [string.encode() for string in column.tolist()]
        kind, buffers = pa.string(), [np.cumsum([0, *map(len, strings)], dtype=np.int32)]
        buffers.append(np.frombuffer(b"".join(strings), np.uint8))
    else:
        kind, buffers = pa.from_numpy_dtype(column.dtype), [np.ascontiguousarray(column)]
    return pa.Array.from_buffers(kind, len(column), [None, *map(pa.py_buffer, buffers)])


def read(
    path: StrPath, kind: str, columns: Sequence[str] | None = None, verses: Array | None = None
) -> Stored:
    """Read a stored file. Given sorted `verses`, only the rows that it has for those."""
    with requiring("parquet"):
        import pyarrow as pa
        import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, page_checksum_verification=True) as file:
            details = check_stamp(path, kind, (file.schema_arrow.metadata or {}).get(b"lexweave"))
            groups = [
                group
                for group in range(file.num_row_groups)
                if verses is None or _may_hold(file.metadata.row_group(group), verses)
            ]
            stored = Stored(file.read_row_groups(groups, columns, use_threads=False), details)
    except (OSError, pa.ArrowException) as error:
        raise UserError(f"cannot read {path} ({error}); delete it and run again") from None
    if verses is None:
        return stored
    rows = np.flatnonzero(np.isin(stored.strings("verse"), verses))
    return Stored(stored.table.take(rows), details)


def _may_hold(group: "pq.RowGroupMetaData", verses: Array) -> bool:
    if group.num_rows == 0:
        return False
    span = group.column(0).statistics
    return bool(verses.searchsorted(span.min) < verses.searchsorted(span.max, "right"))
