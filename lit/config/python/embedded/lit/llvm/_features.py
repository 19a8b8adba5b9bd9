"""The features that an LLVM build's settings imply."""

from __future__ import annotations

import os
import re
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A config attribute that is true, and its feature.
_SWITCHES = {"have_zlib": "zlib", "have_zstd": "zstd", "reverse_iteration": "reverse_iteration"}

# A word in llvm_use_sanitizer, and its feature.
_SANITIZERS = {
    "address": "asan",
    "hwaddress": "hwasan",
    "memory": "msan",
    "memorywithorigins": "msan",
    "undefined": "ubsan",
    "thread": "tsan",
}

# The start of the target triple, and its feature.
_TARGETS = {
    r"x86_64.*-apple": "x86_64-apple",
    r"x86_64.*-linux": "x86_64-linux",
    r"i.86": "target-x86",
    r"x86_64": "target-x86_64",
    r"aarch64|arm64": "target-aarch64",
    r"arm(?!64)": "target-arm",
    r"ppc64le.*-linux": "target=powerpc64le-linux",
    r"riscv64-.*-elf": "target-riscv64",
    r"riscv32-.*-elf.": "target-riscv32",
    r"loongarch64": "target-loongarch64",
}


def _system() -> Iterator[str]:
    name = "windows" if sys.platform == "win32" else os.uname().sysname.lower()
    yield "system-" + {"sunos": "solaris", "os/390": "zos"}.get(name, name)
    if not hasattr(os, "getuid") or os.getuid() != 0:
        yield "non-root-user"
    if name != "windows":
        yield "symlinks"


def implied_by(config: object) -> Iterator[str]:
    yield from _system()
    yield from (feature for name, feature in _SWITCHES.items() if getattr(config, name, None))
    sanitizers = (getattr(config, "llvm_use_sanitizer", None) or "").lower().split(";")
    yield from (_SANITIZERS[name] for name in sanitizers if name in _SANITIZERS)
    host, target = getattr(config, "host_triple", None), getattr(config, "target_triple", None)
    yield from (f"host={host}", f"target={target}")
    if host and host == target:
        yield "native"
    yield from (feature for start, feature in _TARGETS.items() if re.match(start, target or ""))
