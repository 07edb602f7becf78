"""The config over its defaults. `configfile:` cannot do this, since a module skips it."""

from collections.abc import Mapping
from typing import Any

from ..bundled import bundled_config


def with_defaults(config: Mapping[str, Any]) -> dict[str, Any]:
    defaults = bundled_config("defaults")
    merged = _merged(defaults, config)
    data = (
        (merged["corpus"], "editions"),
        (merged["translation"], "dictionaries"),
        (merged["sharded"], "files"),
        (merged["benchmarks"], "sets"),
        (merged["benchmarks"], "spans"),
    )
    if any(not isinstance(section, dict) or section[key] for section, key in data):
        return merged
    # The example is no default, or its synthetic data would mix with a user's own.
    return _merged(_merged(defaults, bundled_config("config")), config)


def _merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    return dict(base) | {
        key: _merged(base[key], value)
        if isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        else value
        for key, value in over.items()
    }
