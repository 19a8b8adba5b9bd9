"""The part of lit's Python API that configs use. golit does the rest."""

from __future__ import annotations

import sys

__versioninfo__ = (22, 1, 0)
__version__ = "22.1.0"

_MODULES = ("BooleanExpression", "LitConfig", "Test", "TestRunner", "TestingConfig", "formats", "llvm", "util")


def __getattr__(name: str) -> object:
    """Let a config use lit.formats and its kin after a bare "import lit"."""
    if name not in _MODULES:
        raise AttributeError(f"golit does not provide lit.{name}")
    __import__(f"lit.{name}")
    return sys.modules[f"lit.{name}"]
