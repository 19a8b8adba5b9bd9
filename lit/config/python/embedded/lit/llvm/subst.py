"""Substitutions that turn a tool's name into its path."""

from __future__ import annotations

import os
import re

from lit import _channel, util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lit.llvm.config import LLVMConfig


class FindTool:
    def __init__(self, name: str) -> None:
        self.name = name

    def resolve(self, config: LLVMConfig, dirs: str) -> str | None:
        """Prefer a -D parameter of the tool's name, then the folders, then golit's own tool."""
        bundled: str | None = _channel.settings["tools"].get(self.name)
        found = bundled if bundled and _channel.settings["builtin_tools"] else util.which(self.name, dirs) or bundled
        command: str | None = config.lit_config.params.get(self.name, found)
        if command and self.name == "llc" and os.environ.get("LLVM_ENABLE_MACHINE_VERIFIER") == "1":
            command += " -verify-machineinstrs"
        return command


def _none_of(characters: str | None, lookaround: str) -> str:
    return f"({lookaround}({'|'.join(map(re.escape, characters))}))" if characters else ""


class ToolSubst:
    """Replaces a word, unless one of pre comes before it or one of post after it."""

    def __init__(
        self,
        key: str,
        command: str | FindTool | None = None,
        pre: str | None = ".-^/\\<",
        post: str | None = "-.",
        verbatim: bool = False,
        unresolved: str = "warn",
        extra_args: Sequence[str] | None = None,
    ) -> None:
        self.key, self.unresolved, self.extra_args = key, unresolved, extra_args
        self.command = FindTool(key) if command is None else command
        self.was_resolved = False
        word = re.sub(r"^\W*", "", key)
        sigil = key[: len(key) - len(word)]
        self.regex = (
            key if verbatim else _none_of(pre, "?<!") + sigil + util.make_word_regex(word) + _none_of(post, "?!")
        )

    def resolve(self, config: LLVMConfig, search_dirs: str) -> tuple[str, str, str | None] | None:
        """Return the pattern, the pipe that it swallows, and the command. None means that the tool is to be left alone."""
        command = self.command.resolve(config, search_dirs) if isinstance(self.command, FindTool) else str(self.command)
        self.was_resolved = bool(command)
        if command:
            command = " ".join([command, *(self.extra_args or ())])
        elif self.unresolved in ("ignore", "break"):
            return None
        else:
            name = getattr(self.command, "name", self.key)
            report = config.lit_config.fatal if self.unresolved == "fatal" else config.lit_config.note
            report(f"Did not find {name} in {search_dirs}")
            command = os.path.join(config.config.llvm_tools_dir, name)
        return self.regex, "| " if self.regex.startswith(r"\| ") else "", command
