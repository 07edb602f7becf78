"""Stored weights: safetensors files, which hold no code, with a format version."""

from collections.abc import Mapping
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.storage.files import StrPath, replacing
from lexweave.storage.store import check_stamp, stamp


def write(path: StrPath, kind: str, arrays: Mapping[str, Array], **details: Any) -> None:
    contiguous = {
        name: array.copy() if not array.flags.c_contiguous else array
        for name, array in arrays.items()
    }
    with replacing(path) as partial:
        partial.write_bytes(save(contiguous, stamp(kind, **details)))


def read(path: StrPath, kind: str) -> tuple[dict[str, Array], dict[str, Any]]:
    try:
        with safe_open(path, "numpy") as file:
            details = check_stamp(path, kind, (file.metadata() or {}).get("lexweave"))
            return {name: file.get_tensor(name) for name in file.keys()}, details  # noqa: SIM118
    except OSError as error:
        raise UserError(f"cannot read {path} ({error})") from None
    except SafetensorError as error:
        raise UserError(
            f"{path} is damaged, or is no lexweave file of the kind '{kind}' ({error})"
        ) from None
