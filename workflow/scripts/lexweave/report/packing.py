"""Data inside the page, compressed. `scripts/packed.js` unpacks it there."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from typing import Any

import numpy as np

_OPENING = '<script type="application/octet-stream" id="{}">'


def packed(name: str, /, **values: Any) -> str:
    """A line of JSON, and after it the arrays' bytes. In base 64, no text can end the element."""
    arrays = {key: value for key, value in values.items() if isinstance(value, np.ndarray)}
    head = {key: value for key, value in values.items() if key not in arrays}
    head["arrays"] = [(key, array.dtype.str[1:], len(array)) for key, array in arrays.items()]
    line = json.dumps(head, ensure_ascii=False, separators=(",", ":")) + "\n"
    parts = (array.astype(array.dtype.newbyteorder("<")).tobytes() for array in arrays.values())
    data = b"".join([line.encode(errors="replace"), *parts])
    return f"{_OPENING.format(name)}{b64encode(zlib.compress(data, 1)).decode()}</script>\n"


def unpacked(page: str, name: str) -> dict[str, Any]:
    """Empty if the page has nothing under this name."""
    if not (found := re.search(re.escape(_OPENING.format(name)) + "([^<]*)", page)):
        return {}
    line, _, data = zlib.decompress(b64decode(found[1])).partition(b"\n")
    values, start = json.loads(line), 0
    for key, kind, count in values.pop("arrays"):
        values[key] = np.frombuffer(data, f"<{kind}", count, start)
        start += values[key].nbytes
    return values
