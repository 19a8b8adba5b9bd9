"""Helpers that configs call."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping, Sequence
    from typing import Any

    from lit.LitConfig import LitConfig


def which(command: str, paths: str | None = None) -> str | None:
    if os.path.isabs(command) and os.path.isfile(command):
        return os.path.normpath(command)
    endings = os.environ.get("PATHEXT", "").split(";") if os.name == "nt" else []
    for folder in ((os.environ.get("PATH", "") if paths is None else paths) or os.defpath).split(os.pathsep):
        for ending in (*endings, ""):
            candidate = os.path.join(folder, command + ending)
            if os.path.isfile(candidate):
                return os.path.abspath(candidate)
    return None


def checkToolsPath(dir: str, tools: Iterable[str]) -> bool:
    return all(os.path.exists(os.path.join(dir, tool)) for tool in tools)


def whichTools(tools: Iterable[str], paths: str) -> str | None:
    return next((folder for folder in paths.split(os.pathsep) if checkToolsPath(folder, tools)), None)


def pythonize_bool(value: object) -> bool:
    """Read a truth value as CMake writes it."""
    if not isinstance(value, str):
        return bool(value)
    if value.lower() not in ("1", "true", "on", "yes", "", "0", "false", "off", "no"):
        raise ValueError(f'"{value}" is not a valid boolean')
    return value.lower() in ("1", "true", "on", "yes")


def to_string(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def to_bytes(value: str | bytes) -> bytes:
    return value.encode() if isinstance(value, str) else value


def make_word_regex(word: str) -> str:
    return rf"\b{word}\b"


def usable_core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def abs_path_preserve_drive(path: str) -> str:
    return os.path.abspath(path) if os.name == "nt" else os.path.realpath(path)


def mkdir_p(path: str) -> None:
    os.makedirs(path, exist_ok=True)


def listdir_files(
    dirname: str,
    suffixes: Iterable[str] | None = None,
    exclude_filenames: Iterable[str] | None = None,
    prefixes: Iterable[str] | None = None,
) -> Iterator[str]:
    for entry in os.scandir(dirname):
        wanted = entry.name.endswith(tuple(suffixes or [""])) and entry.name.startswith(tuple(prefixes or [""]))
        if wanted and entry.name[0] != "." and not entry.is_dir() and entry.name not in (exclude_filenames or ()):
            yield entry.name


class ExecuteCommandTimeoutException(Exception):
    def __init__(self, msg: str, out: str, err: str, exitCode: int) -> None:
        super().__init__(msg)
        self.msg, self.out, self.err, self.exitCode = msg, out, err, exitCode


def executeCommand(
    command: Sequence[str],
    cwd: str | None = None,
    env: Mapping[str, str] | None = None,
    input: str | bytes | None = None,
    timeout: float = 0,
    redirect_stderr: bool = False,
) -> tuple[str, str, int]:
    """Return a command's output, errors and exit status."""
    import subprocess

    errors = subprocess.STDOUT if redirect_stderr else subprocess.PIPE
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            input=to_bytes(input or b""),
            stdout=subprocess.PIPE,
            stderr=errors,
            timeout=timeout or None,
            check=False,
        )
    except subprocess.TimeoutExpired as late:
        out, err = to_string(late.stdout or b""), to_string(late.stderr or b"")
        raise ExecuteCommandTimeoutException(f"Reached timeout of {timeout} seconds", out, err, -9) from None
    return to_string(done.stdout), to_string(done.stderr or b""), done.returncode


def isMacOSTriple(target_triple: str) -> bool:
    return "darwin" in target_triple or "macos" in target_triple


def isAIXTriple(target_triple: str) -> bool:
    return "aix" in target_triple


def killProcessAndChildrenIsSupported() -> tuple[bool, str]:
    return True, ""


def _ask_xcrun(config: Any, flag: str) -> str | None:
    if sys.platform != "darwin" or not isMacOSTriple(config.target_triple):
        return None
    out, _, status = executeCommand(["xcrun", flag, "--sdk", "macosx"])
    return out.strip() if status == 0 else None


def usePlatformSdkOnDarwin(config: Any, lit_config: LitConfig) -> None:
    if sdk := _ask_xcrun(config, "--show-sdk-path"):
        lit_config.note(f"using SDKROOT: {sdk!r}")
        config.environment["SDKROOT"] = sdk


def findPlatformSdkVersionOnMacOS(config: Any, lit_config: LitConfig) -> str | None:
    return _ask_xcrun(config, "--show-sdk-version")
