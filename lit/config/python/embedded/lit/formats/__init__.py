"""The standard formats. golit runs them; these classes carry their options, and serve subclasses."""

from __future__ import annotations

import copy
import os
import sys

from lit import Test as tests
from lit import _channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from lit.LitConfig import LitConfig
    from lit.Test import Result, Test, TestSuite
    from lit.TestingConfig import TestingConfig


class TestFormat:
    def getTestsForPath(
        self, testSuite: TestSuite, path_in_suite: tuple[str, ...], litConfig: LitConfig, localConfig: TestingConfig
    ) -> Iterator[Test]:
        yield tests.Test(testSuite, path_in_suite, localConfig)


class FileBasedTest(TestFormat):
    def getTestsForPath(
        self, testSuite: TestSuite, path_in_suite: tuple[str, ...], litConfig: LitConfig, localConfig: TestingConfig
    ) -> Iterator[Test]:
        name = path_in_suite[-1]
        if name[0] != "." and name not in localConfig.excludes and name.endswith(tuple(localConfig.suffixes)):
            yield tests.Test(testSuite, path_in_suite, localConfig)

    def getTestsInDirectory(
        self, testSuite: TestSuite, path_in_suite: tuple[str, ...], litConfig: LitConfig, localConfig: TestingConfig
    ) -> Iterator[Test]:
        for entry in os.scandir(testSuite.getSourcePath(path_in_suite)):
            if not entry.is_dir():
                yield from self.getTestsForPath(testSuite, (*path_in_suite, entry.name), litConfig, localConfig)


class _Standard:
    """A format that golit runs itself."""

    def _options(self) -> dict[str, Any]:
        return {"Kind": "executable"}

    def execute(self, test: Test, litConfig: LitConfig) -> Result:
        """Run the test with its config as it is now, and with this object's options."""
        from lit import _describe

        config = copy.copy(test.config)
        config.test_format = self
        data = {**_describe.config(config), "Requires": [*test.requires, *(f"!({each})" for each in test.unsupported)]}
        reply = _channel.ask("run", _describe.test(test, data))
        return tests.Result(getattr(tests, reply["code"]), reply["output"])


class ExecutableTest(_Standard, FileBasedTest):
    """Each file is a program, which passes by exiting with 0."""


class ShTest(_Standard, FileBasedTest):
    def __init__(
        self,
        execute_external: bool = False,
        extra_substitutions: Sequence[tuple[str, object]] = (),
        preamble_commands: Sequence[str] = (),
        force_execute_external: bool = False,
    ) -> None:
        self.execute_external = execute_external
        self.extra_substitutions = list(extra_substitutions)
        self.preamble_commands = list(preamble_commands)

    def _options(self) -> dict[str, Any]:
        return {"Kind": "sh", "Bash": bool(self.execute_external), "Preamble": list(self.preamble_commands)}


class GoogleTest(_Standard, TestFormat):
    def __init__(
        self,
        test_sub_dirs: object,
        test_suffix: str,
        run_under: str | Sequence[str] = (),
        test_prefix: str | None = None,
    ) -> None:
        self.test_sub_dirs = str(test_sub_dirs).split(";")
        self.test_suffixes = {test_suffix + (".exe" if os.name == "nt" else ""), test_suffix + ".py"}
        self.test_prefix = test_prefix
        self.run_under = run_under

    def _options(self) -> dict[str, Any]:
        import shlex

        for method in ("getTestsInDirectory", "get_num_tests", "prepareCmd", "post_process_shard_results"):
            if hasattr(self, method):
                raise _channel.Fatal(
                    f"{type(self).__name__} overrides GoogleTest.{method}, which golit does not support"
                )
        return {
            "Kind": "googletest",
            "Subfolders": self.test_sub_dirs,
            "Endings": list(self.test_suffixes),
            "Prefix": self.test_prefix or "",
            "RunUnder": shlex.split(self.run_under) if isinstance(self.run_under, str) else list(self.run_under or ()),
            "Python": sys.executable,
        }


def describe(test_format: object) -> dict[str, Any]:
    """Return a format's options, and which of its halves must be called in Python."""
    if test_format is None:
        return {"Kind": "sh"}

    def overrides(method: str, standard: type) -> bool:
        return getattr(getattr(test_format, method, None), "__func__", None) is not getattr(standard, method)

    finds = not isinstance(test_format, GoogleTest) and (
        overrides("getTestsInDirectory", FileBasedTest) or overrides("getTestsForPath", FileBasedTest)
    )
    options = test_format._options() if isinstance(test_format, _Standard) else {"Kind": "executable"}
    return {**options, "CustomDiscovery": finds, "CustomExecution": finds or overrides("execute", _Standard)}


# lit has these classes in modules of their own, by which configs also import them.
base = shtest = googletest = sys.modules[__name__]
sys.modules.update({f"{__name__}.{name}": base for name in ("base", "shtest", "googletest")})
