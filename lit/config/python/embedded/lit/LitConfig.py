"""The lit_config that every config sees."""

from __future__ import annotations

import os
import sys

from lit import _channel, util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, NoReturn

    from lit.TestingConfig import TestingConfig


def _caller() -> str:
    """Return the nearest place on the stack that is the suite's own."""
    ours = os.path.dirname(os.path.dirname(__file__))
    frame = sys._getframe()
    while frame.f_back and frame.f_code.co_filename.startswith(ours):
        frame = frame.f_back
    return "" if frame.f_back is None else f"{frame.f_code.co_filename}:{frame.f_lineno}"


class LitConfig:
    """The settings of the run."""

    progname = "lit"
    quiet = False
    maxRetriesPerTest = None
    isWindows = os.name == "nt"
    maxIndividualTestTimeIsSupported = (True, "")

    def __init__(self, settings: dict[str, Any]) -> None:
        self.params: dict[str, Any] = settings["params"] or {}
        self.path: list[str] = settings["path"] or []
        self.config_prefix: str = settings["prefix"]
        self.debug: bool = settings["debug"]
        self.diagnostic_level = "debug" if self.debug else "note"
        self.noExecute: bool = settings["no_execute"]
        self.valgrindArgs: list[str] = settings["valgrind"] or []
        self.useValgrind = bool(self.valgrindArgs)
        self.valgrindLeakCheck = "--leak-check=full" in self.valgrindArgs
        self.per_test_coverage: bool = settings["per_test_coverage"]
        self.gtest_sharding: bool = settings["gtest_sharding"]
        self.parallelism_groups: dict[str, int | None] = {}
        self.update_tests: bool = settings["update_tests"]
        self.test_updaters: list[object] = []
        self.numErrors = self.numWarnings = self._timeout = 0

    def __deepcopy__(self, memo: object) -> LitConfig:
        return self

    @property
    def maxIndividualTestTime(self) -> int:
        return self._timeout

    @maxIndividualTestTime.setter
    def maxIndividualTestTime(self, seconds: object) -> None:
        if not isinstance(seconds, int):
            self.fatal("maxIndividualTestTime must set to a value of type int.")
        if seconds < 0:
            self.fatal("The timeout per test must be >= 0 seconds")
        self._timeout = seconds

    def load_config(self, config: TestingConfig, path: str) -> TestingConfig:
        self.dbg(f"load_config from {os.fspath(path)!r}")
        config.load_from_path(path, self)
        return config

    def substitute(self, text: str) -> str:
        try:
            return text % self.params
        except KeyError as missing:
            self.fatal(f"unable to find {missing} parameter, use '--param={missing.args[0]}=VALUE'")

    def getBashPath(self) -> str:
        return util.which("bash", os.pathsep.join(self.path)) or util.which("bash") or ""

    def getToolsPath(self, dir: str | None, paths: str, tools: Iterable[str]) -> str | None:
        if dir and os.path.isabs(dir) and os.path.isdir(dir):
            return dir if util.checkToolsPath(dir, tools) else None
        return util.whichTools(tools, paths)

    def diagnostic_level_enabled(self, kind: str) -> bool:
        return self.debug or kind != "debug"

    def _log(self, level: int, message: object) -> None:
        _channel.send(log={"level": level, "location": _caller(), "text": str(message)})

    def dbg(self, message: object) -> None:
        if self.debug:
            self._log(_channel.DEBUG, message)

    def note(self, message: object) -> None:
        self._log(_channel.NOTE, message)

    def warning(self, message: object) -> None:
        self.numWarnings += 1
        self._log(_channel.WARNING, message)

    def error(self, message: object) -> None:
        self.numErrors += 1
        self._log(_channel.ERROR, message)

    def fatal(self, message: object) -> NoReturn:
        raise _channel.Fatal(str(message), _caller())
