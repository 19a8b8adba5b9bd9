"""Turns configs, tests and results into the plain data that golit's structs of the same fields take."""

from __future__ import annotations

import os

from lit import _channel
from lit.formats import describe as describe_format
from lit.TestingConfig import SubstituteCaptures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from lit.LitConfig import LitConfig
    from lit.Test import Result, Test
    from lit.TestingConfig import TestingConfig

objects: list[Any] = [None]  # what golit refers to, by handle
_sent_substitutions: dict[object, int] = {}


def _handle(value: object) -> int:
    if _channel.is_running_tests():  # golit does not refer back to what a test makes
        return 0
    objects.append(value)
    return len(objects) - 1


def _strings(values: Iterable[object] | None) -> list[str]:
    return [values] if isinstance(values, str) else [str(value) for value in values or ()]


def substitutions(pairs: Iterable[tuple[object, object]]) -> list[dict[str, object]]:
    return [
        {
            "Pattern": str(key),
            "Value": None if value is None else str(value),
            "Captures": isinstance(value, SubstituteCaptures),
        }
        for key, value in pairs
    ]


def config(c: TestingConfig) -> dict[str, Any]:
    """Describe a config. A substitution list that golit has been sent before goes by its number alone."""
    pairs = [*getattr(c.test_format, "extra_substitutions", ()), *c.substitutions]
    key = (str(c.test_source_root), repr(pairs))
    is_new = key not in _sent_substitutions and not _channel.is_running_tests()
    if is_new:
        _sent_substitutions[key] = len(_sent_substitutions) + 1
    return {
        "Handle": _handle(c),
        "Name": str(c.name),
        "Format": describe_format(c.test_format),
        "Suffixes": _strings(c.suffixes) if c.test_format else [],
        "Excludes": _strings(c.excludes),
        "Standalone": bool(c.standalone_tests),
        "Features": _strings(c.available_features),
        "LimitToFeatures": _strings(c.limit_to_features),
        "Unsupported": bool(c.unsupported),
        "Pipefail": bool(c.pipefail),
        "RecursionLimit": c.recursiveExpansionLimit,
        "Retries": getattr(c, "test_retry_attempts", None),
        "ParallelismGroup": _group(c),
        "Environment": {os.fsdecode(name): str(value) for name, value in c.environment.items()},
        "SubstitutionsID": _sent_substitutions.get(key, 0),
        "Substitutions": substitutions(pairs) if is_new or key not in _sent_substitutions else None,
    }


def _group(c: TestingConfig) -> str:
    if callable(c.parallelism_group):
        raise _channel.Fatal("golit does not support a function as config.parallelism_group")
    return str(c.parallelism_group or "")


def run(lit_config: LitConfig) -> dict[str, Any]:
    return {
        "Timeout": lit_config.maxIndividualTestTime,
        "ParallelismGroups": {str(name): size or 0 for name, size in lit_config.parallelism_groups.items()},
        "PerTestCoverage": bool(lit_config.per_test_coverage),
    }


def test(t: Test, own_config: dict[str, Any] | None) -> dict[str, Any]:
    return {"Handle": _handle(t), "Path": "/".join(t.path_in_suite), "Config": own_config}


def result(r: Result, name: str = "") -> dict[str, Any]:
    output = r.output.decode(errors="replace") if isinstance(r.output, bytes) else str(r.output or "")
    return {
        "Name": name,
        "Code": {"name": r.code.name, "label": r.code.label, "failure": r.code.isFailure},
        "Output": output,
        "Elapsed": r.elapsed or 0,
        "Metrics": [{"name": key, "text": m.format(), "value": m.todata()} for key, m in sorted(r.metrics.items())],
        "Micro": [result(micro, key) for key, micro in r.microResults.items()],
    }
