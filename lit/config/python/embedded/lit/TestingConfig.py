"""The config that a config file fills in."""

from __future__ import annotations

import copy
import os
import sys

from lit import _channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lit.LitConfig import LitConfig


def explain_exception() -> str:
    """Return the traceback of the exception being handled, from the suite's own code on."""
    import traceback

    kind, error, trace = sys.exc_info()
    ours = os.path.dirname(__file__)
    while trace and trace.tb_next and trace.tb_frame.f_code.co_filename.startswith(ours):
        trace = trace.tb_next
    return "".join(traceback.format_exception(kind, error, trace))


class TestingConfig:
    """The settings of one folder. A config may add any attribute of its own."""

    def __init__(self) -> None:
        self.parent: TestingConfig | None = None
        self.name = "<unnamed>"
        self.test_format: Any = None
        self.test_source_root: str | None = None
        self.test_exec_root: str | None = None
        self.suffixes: set[str] = set()
        self.excludes: set[str] = set()
        self.standalone_tests = False
        self.unsupported = False
        self.pipefail = True
        self.is_early = False
        self.parallelism_group: object = None
        self.available_features: set[str] = set(_channel.settings["features"] or ())
        self.limit_to_features: set[str] = set()
        self.environment: dict[str, str] = dict(_channel.settings["environment"])
        self.substitutions: list[tuple[str, object]] = []
        self._recursion_limit: int | None = None

    def __deepcopy__(self, memo: dict[int, Any]) -> TestingConfig:
        """Spare the large tables a visit to each entry: those are never changed in place."""
        twin = memo[id(self)] = copy.copy(self)
        for table in (self.substitutions, self.environment, self.available_features):
            memo.setdefault(id(table), copy.copy(table))
        twin.__dict__ = copy.deepcopy(self.__dict__, memo)
        return twin

    @staticmethod
    def fromdefaults(litConfig: LitConfig) -> TestingConfig:
        return TestingConfig()

    @property
    def root(self) -> TestingConfig:
        return self.parent.root if self.parent else self

    @property
    def recursiveExpansionLimit(self) -> int | None:
        return self._recursion_limit

    @recursiveExpansionLimit.setter
    def recursiveExpansionLimit(self, limit: object) -> None:
        if limit is not None and not isinstance(limit, int):
            raise ValueError(f"recursiveExpansionLimit must be either None or an integer (got <{limit}>)")
        if limit is not None and limit < 0:
            raise ValueError(f"recursiveExpansionLimit must be a non-negative integer (got <{limit}>)")
        self._recursion_limit = limit

    def load_from_path(self, path: str, litConfig: LitConfig) -> None:
        """Run a config file. A bare sys.exit() in it ends just that file."""
        path = os.fspath(path)
        names = {"__file__": path, "__name__": __name__, "config": self, "lit_config": litConfig, "os": os, "sys": sys}
        try:
            with open(path, "rb") as file:
                source = file.read()
        except OSError as error:
            litConfig.fatal(f"unable to load config file: {path!r}: {error.strerror}")
        try:
            exec(compile(source, path, "exec", dont_inherit=True), names)  # noqa: S102 - a config is a program
        except _channel.Fatal:
            raise
        except SystemExit as request:
            if request.args:
                litConfig.fatal(f"{path} called sys.exit({request.code!r})")
        except Exception:  # noqa: BLE001 - whatever it raises is the user's to see
            litConfig.fatal(f"unable to parse config file {path!r}, traceback: {explain_exception()}")
        litConfig.dbg(f"... loaded config {path!r}")
        self.finish(litConfig)

    def finish(self, litConfig: LitConfig) -> None:
        """Give the next config file the types that it expects, whatever this one assigned."""
        self.name = str(self.name)
        self.suffixes = {self.suffixes} if isinstance(self.suffixes, str) else set(self.suffixes)
        self.excludes = set(self.excludes)
        self.substitutions = list(self.substitutions)
        self.environment = dict(self.environment)


class SubstituteCaptures:
    """A substitution's value in which \\1 and \\g<name> stand for its pattern's groups."""

    def __init__(self, substitution: str) -> None:
        self.substitution = substitution

    def __repr__(self) -> str:
        return f"SubstituteCaptures({self.substitution!r})"

    def __str__(self) -> str:
        return self.substitution
