"""The one entry to lit's runner that golit can serve. Its internals are refused by name."""

from __future__ import annotations

from lit import _channel
from lit.formats import ShTest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lit.LitConfig import LitConfig
    from lit.Test import Result, Test


def executeShTest(
    test: Test,
    litConfig: LitConfig,
    useExternalSh: bool,
    extra_substitutions: Sequence[tuple[str, object]] = (),
    preamble_commands: Sequence[str] = (),
) -> Result:
    return ShTest(useExternalSh, extra_substitutions, preamble_commands).execute(test, litConfig)


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    raise _channel.Fatal(f"this suite needs lit.TestRunner.{name}, which golit does not provide: run it with lit")
