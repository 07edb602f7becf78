"""Data inside the page. It is compressed, and the browser unpacks only the part that it shows."""

import json
import zlib
from base64 import b64encode
from typing import Any


def packed(name: str, data: bytes) -> str:
    """In base 64, no text of a user's can end the element."""
    content = b64encode(zlib.compress(data, 1)).decode()
    return f'<script type="application/octet-stream" id="{name}">{content}</script>\n'


def packed_json(name: str, value: Any) -> str:
    return packed(name, json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())
