"""Checking the config and the tables against their schemas, with short messages."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from ..alignment.methods import METHODS, PROJECTIONS
from ..errors import LineError, UserError
from ..storage.files import StrPath, read_tsv
from ..suggestions import unknown

SCHEMAS = Path(__file__).parents[3] / "schemas"


def check_config(config: dict[str, Any]) -> None:
    if problem := _problem(config, "config"):
        raise UserError(f"in the config, {problem}")


def read_table(path: StrPath, schema: str) -> list[dict[str, str]]:
    rows = []
    for number, row in read_tsv(path):
        if problem := _problem(row, schema):
            raise LineError(path, number, problem)
        rows.append(row)
    return rows


@cache
def _validator(schema: str) -> Draft202012Validator:
    rules = yaml.safe_load((SCHEMAS / f"{schema}.schema.yaml").read_bytes())
    if schema == "config":
        rules["$defs"]["aligner"]["enum"] = list(METHODS)
        rules["$defs"]["projection"]["enum"] = list(PROJECTIONS)
    return Draft202012Validator(rules)


def _problem(data: dict[str, Any], schema: str) -> str | None:
    errors = list(_validator(schema).iter_errors(data))
    # A misspelt key is the cause of the missing one that comes with it.
    misspelt = [error for error in errors if error.validator == "additionalProperties"]
    error: ValidationError | None = best_match(misspelt or errors)
    if error is None:
        return None
    place = ".".join(map(str, error.absolute_path))
    message = error.message
    if misspelt:
        keys = error.schema["properties"]
        message = unknown("key", next(str(key) for key in error.instance if key not in keys), keys)
    elif error.validator == "enum" and error.schema.get("title") == "method":
        known = error.validator_value
        message = f"{unknown('method', str(error.instance), known)} (one of {', '.join(known)})"
    elif error.validator == "pattern" and "description" in error.schema:
        message = f"{error.instance!r} is not valid. {error.schema['description']}"
    return f"{place}: {message}" if place else message
