"""Helpers for the configs of LLVM and of the projects built on it."""

from __future__ import annotations

from lit.llvm import config, subst

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lit.LitConfig import LitConfig

__all__ = ["config", "initialize", "llvm_config", "subst"]

llvm_config: config.LLVMConfig | None = None


def initialize(lit_config: LitConfig, test_config: object) -> None:
    global llvm_config
    llvm_config = config.LLVMConfig(lit_config, test_config)
