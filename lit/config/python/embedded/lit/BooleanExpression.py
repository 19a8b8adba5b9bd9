"""The conditions of REQUIRES and its kin, which golit evaluates."""

from __future__ import annotations

from lit import _channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class BooleanExpression:
    @staticmethod
    def evaluate(string: str, variables: Iterable[str]) -> bool:
        return bool(_channel.ask("evaluate", {"Condition": string, "Features": list(variables)}))
