"""Tests and their results, as format classes see them."""

from __future__ import annotations

import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from lit.TestingConfig import TestingConfig


class ResultCode:
    """A verdict. A format may make its own."""

    def __init__(self, name: str, label: str, isFailure: bool) -> None:
        self.name, self.label, self.isFailure = name, label, isFailure

    def __deepcopy__(self, memo: object) -> ResultCode:
        return self

    def __repr__(self) -> str:
        return f"ResultCode{(self.name, self.isFailure)!r}"


EXCLUDED = ResultCode("EXCLUDED", "Excluded", False)
SKIPPED = ResultCode("SKIPPED", "Skipped", False)
UNSUPPORTED = ResultCode("UNSUPPORTED", "Unsupported", False)
PASS = ResultCode("PASS", "Passed", False)
FLAKYPASS = ResultCode("FLAKYPASS", "Passed With Retry", False)
XFAIL = ResultCode("XFAIL", "Expectedly Failed", False)
UNRESOLVED = ResultCode("UNRESOLVED", "Unresolved", True)
TIMEOUT = ResultCode("TIMEOUT", "Timed Out", True)
FAIL = ResultCode("FAIL", "Failed", True)
XPASS = ResultCode("XPASS", "Unexpectedly Passed", True)


class MetricValue:
    def __init__(self, value: Any) -> None:
        self.value = value

    def format(self) -> str:
        return str(self.value)

    def todata(self) -> Any:
        return self.value


class IntMetricValue(MetricValue):
    """A count."""


class RealMetricValue(MetricValue):
    def format(self) -> str:
        return f"{self.value:.4f}"


class JSONMetricValue(MetricValue):
    def format(self) -> str:
        return json.dumps(self.value, indent=2, sort_keys=True)


def toMetricValue(value: object) -> MetricValue:
    if isinstance(value, MetricValue):
        return value
    if isinstance(value, (int, float)):
        return IntMetricValue(value) if isinstance(value, int) else RealMetricValue(value)
    return JSONMetricValue(value)


class Result:
    def __init__(self, code: ResultCode, output: str | bytes = "", elapsed: float | None = None) -> None:
        self.code, self.output, self.elapsed = code, output, elapsed
        self.metrics: dict[str, MetricValue] = {}
        self.microResults: dict[str, Result] = {}

    def addMetric(self, name: str, value: MetricValue) -> None:
        if name in self.metrics:
            raise ValueError(f"result already includes metrics for {name!r}")
        self.metrics[name] = value

    def addMicroResult(self, name: str, microResult: Result) -> None:
        if name in self.microResults:
            raise ValueError(f"Result already includes microResult for {name!r}")
        self.microResults[name] = microResult


class TestSuite:
    def __init__(self, name: str, source_root: str, exec_root: str, config: TestingConfig) -> None:
        self.name, self.source_root, self.exec_root, self.config = name, source_root, exec_root, config

    def getSourcePath(self, components: Iterable[str]) -> str:
        return os.path.join(self.source_root, *components)

    def getExecPath(self, components: Iterable[str]) -> str:
        return os.path.join(self.exec_root, *components)


class Test:
    def __init__(
        self, suite: TestSuite, path_in_suite: Sequence[str], config: TestingConfig, file_path: str | None = None
    ) -> None:
        self.suite, self.path_in_suite, self.config, self.file_path = suite, path_in_suite, config, file_path
        self.xfails: list[str] = []
        self.requires: list[str] = []
        self.unsupported: list[str] = []

    def getFullName(self) -> str:
        return f"{self.suite.name} :: {'/'.join(self.path_in_suite)}"

    def getSourcePath(self) -> str:
        return self.suite.getSourcePath(self.path_in_suite)

    def getFilePath(self) -> str:
        return self.file_path or self.getSourcePath()

    def getExecPath(self) -> str:
        return self.suite.getExecPath(self.path_in_suite)

    def _holds(self, condition: str) -> bool:
        from lit.BooleanExpression import BooleanExpression

        return BooleanExpression.evaluate(condition, self.config.available_features)

    def getMissingRequiredFeatures(self) -> list[str]:
        return [condition for condition in self.requires if not self._holds(condition)]

    def getUnsupportedFeatures(self) -> list[str]:
        return list(filter(self._holds, self.unsupported))

    def isExpectedToFail(self) -> bool:
        return "*" in self.xfails or any(map(self._holds, self.xfails))
