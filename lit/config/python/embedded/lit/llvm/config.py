"""The llvm_config that LLVM-based configs call."""

from __future__ import annotations

import errno
import os
import re
import sys

from lit import util
from lit.llvm import _features
from lit.llvm.subst import FindTool, ToolSubst

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any

    from lit.LitConfig import LitConfig

_ERRORS = ("ENOENT", "EISDIR", "EINVAL", "EACCES")
_LINKERS = ("ld.lld", "lld-link", "ld64.lld", "wasm-ld")
_DRIVER_MODES = {"%clang_cpp": "cpp", "%clang_cl": "cl", "%clang_dxc": "dxc", "%clangxx": "g++"}
_CXX_RANGES = ("98-14", "98-", "11-14", "11-", "14-", "17-20", "17-", "20-", "23-")
_CXX_STANDARDS = ("98", "11", "14", "17", "20", "23")

# What a test must not call, and what it should.
_BARE_CLANGS = {
    "clang": "%clang",
    "clang++": "%clangxx",
    "clang-cc": "%clang_cc1",
    "clang-cl": "%clang_cl",
    "clang -cc1 -analyze": "%clang_analyze_cc1",
    "clang -cc1": "%clang_cc1",
}

# Variables that would change what clang does in a test.
_CLANG_VARIABLES = """COMPILER_PATH RC_DEBUG_OPTIONS CINDEXTEST_PREAMBLE_FILE LIBRARY_PATH CPATH C_INCLUDE_PATH
CPLUS_INCLUDE_PATH OBJC_INCLUDE_PATH OBJCPLUS_INCLUDE_PATH LIBCLANG_TIMING LIBCLANG_OBJTRACKING LIBCLANG_LOGGING
LIBCLANG_BGPRIO_INDEX LIBCLANG_BGPRIO_EDIT LIBCLANG_NOTHREADS LIBCLANG_RESOURCE_USAGE LIBCLANG_CODE_COMPLETION_LOGGING"""


class LLVMConfig:
    def __init__(self, lit_config: LitConfig, config: Any) -> None:
        self.lit_config, self.config = lit_config, config
        choice = os.environ.get("LIT_USE_INTERNAL_SHELL")
        self.use_lit_shell = util.pythonize_bool(choice) if choice else os.name == "nt" or lit_config.update_tests
        config.available_features.update(_features.implied_by(config))
        if util.pythonize_bool(lit_config.params.get("run_long_tests")):
            config.available_features.add("long_tests")

    def __deepcopy__(self, memo: object) -> LLVMConfig:
        return self

    def with_environment(self, variable: str, value: Any, append_path: bool = False) -> None:
        """Set a variable. Despite its name, append_path puts the value's folders first in it."""
        if append_path:
            added = [value] if isinstance(value, (str, os.PathLike)) else list(value)
            old = self.config.environment.get(variable)
            folders = [*added, *(old.split(os.pathsep) if old else ())]
            value = os.pathsep.join(dict.fromkeys(os.path.normcase(os.path.normpath(folder)) for folder in folders))
        self.config.environment[variable] = value

    def with_system_environment(self, variables: str | Iterable[str], append_path: bool = False) -> None:
        for name in [variables] if isinstance(variables, str) else variables:
            if os.environ.get(name):
                self.with_environment(name, os.environ[name], append_path)

    def clear_environment(self, variables: Iterable[str]) -> None:
        for name in variables:
            self.config.environment.pop(name, None)

    def _run(self, command: Sequence[str]) -> tuple[str, str, int]:
        try:
            return util.executeCommand(command, env=self.config.environment)
        except OSError:
            self.lit_config.fatal(f"Could not run process {command}")

    def get_process_output(self, command: Sequence[str]) -> tuple[str, str]:
        return self._run(command)[:2]

    def check_process_success(self, command: Sequence[str]) -> bool:
        return self._run(command)[2] == 0

    def feature_config(
        self, features: Sequence[tuple[str, Mapping[str, str] | Callable[[str], Iterable[str]]]]
    ) -> None:
        """Add features by what llvm-config answers to each flag: those whose pattern matches, or that a function returns."""
        answers, _ = self.get_process_output(
            [os.path.join(self.config.llvm_tools_dir, "llvm-config"), *(flag for flag, _ in features)]
        )
        for answer, (_, rule) in zip(answers.split("\n"), features):
            found = (
                rule(answer)
                if callable(rule)
                else (name for pattern, name in rule.items() if re.search(pattern, answer))
            )
            self.config.available_features.update(found)

    def add_tool_substitutions(
        self, tools: Iterable[str | ToolSubst], search_dirs: str | Iterable[str] | None = None
    ) -> bool:
        """Add them all, or none if one that is marked "break" is missing."""
        folders = search_dirs or self.config.llvm_tools_dir
        path = folders if isinstance(folders, str) else os.pathsep.join(map(str, folders))
        added = []
        for entry in tools:
            tool = entry if isinstance(entry, ToolSubst) else ToolSubst(entry)
            if resolved := tool.resolve(self, path):
                pattern, pipe, command = resolved
                added.append((pattern, f"{pipe}{command}"))
            elif tool.unresolved == "break":
                return False
        self.config.substitutions.extend(added)
        return True

    def add_err_msg_substitutions(self) -> None:
        given = getattr(self.config, "errc_messages", "")
        messages = given.split(";") if given else [os.strerror(getattr(errno, name)) for name in _ERRORS]
        self.config.substitutions.extend((f"%errc_{name}", f"'{message}'") for name, message in zip(_ERRORS, messages))

    def use_default_substitutions(self) -> None:
        self.config.substitutions.append(("%python", f'"{sys.executable}"'))
        piped = [
            ToolSubst(rf"\| \b{name}\b", FindTool(name), verbatim=True, unresolved="fatal") for name in ("count", "not")
        ]
        self.add_tool_substitutions([ToolSubst("FileCheck", unresolved="fatal"), *piped], [self.config.llvm_tools_dir])
        self.add_err_msg_substitutions()

    def use_llvm_tool(
        self,
        name: str,
        search_env: str | None = None,
        required: bool = False,
        quiet: bool = False,
        search_paths: Iterable[str] | None = None,
        use_installed: bool = False,
    ) -> str | None:
        """Find a tool by a variable, then in the build, then, if allowed, on PATH."""
        environment = self.config.environment
        folders = [self.config.llvm_tools_dir] if search_paths is None else search_paths
        tool: str | None = environment.get(search_env) or util.which(name, os.pathsep.join(folders))
        if not tool and use_installed:
            tool = util.which(name, environment["PATH"])
        if not tool:
            if required:
                advice = f", try setting {search_env} in your environment" if search_env else ""
                self.lit_config.fatal(f"couldn't find '{name}' program{advice}")
            return None
        tool = os.path.normpath(tool)
        if not quiet:
            self.lit_config.note(f"using {name}: {tool}")
        return tool

    def _settings(self, *names: str) -> list[str]:
        return [getattr(self.config, name) for name in names if getattr(self.config, name, None)]

    def _use_build_of(self, project: str, more_tools: Iterable[str]) -> list[str]:
        """Put a project's programs and libraries on the search paths, and return the programs' folders."""
        own = self.config.name.lower()
        folders = [*more_tools, *self._settings(f"{own}_tools_dir", f"{project}_tools_dir", "llvm_tools_dir")]
        libraries = self._settings(f"{own}_libs_dir", f"{project}_libs_dir", "llvm_shlib_dir", "llvm_libs_dir")
        self.with_environment("PATH", folders, append_path=True)
        self.with_environment("LD_LIBRARY_PATH", libraries, append_path=True)
        return folders

    def use_lld(
        self, additional_tool_dirs: Iterable[str] = (), required: bool = True, use_installed: bool = False
    ) -> bool:
        folders = self._use_build_of("lld", additional_tool_dirs)
        found = {
            name: self.use_llvm_tool(name, required=required, search_paths=folders, use_installed=use_installed)
            for name in _LINKERS
        }
        self.config.available_features.update(name for name, path in found.items() if path)
        self.add_tool_substitutions([ToolSubst(name.replace(".", r"\."), path) for name, path in found.items() if path])
        return all(found.values())

    def get_clang_builtin_include_dir(self, clang: str) -> str:
        folder, _ = self.get_process_output([clang, "-print-file-name=include"])
        if not folder.strip():
            self.lit_config.fatal(f"Couldn't find the include dir for Clang ('{clang}')")
        return folder.strip().replace("\\", "/")

    def get_clang_has_lsan(self, clang: str, triple: str) -> bool:
        return bool(re.match(r".*-linux|x86_64.*-apple", triple))

    def clang_has_bounds_safety(self, additional_flags: Sequence[str] | None = None) -> bool:
        clang = self.config.clang
        return bool(clang) and self.check_process_success([clang, *(additional_flags or ()), "-fbounds-safety", "-###"])

    def normalize_triple(self, triple: str) -> str:
        return triple + "-unknown" * (triple.count("-") == 2)

    def make_itanium_abi_triple(self, triple: str) -> str:
        return re.sub(r"-windows\b.*", "-windows-gnu", triple)

    def make_msabi_triple(self, triple: str) -> str:
        arch, vendor, system = [*triple.split("-"), "", ""][:3]
        if system == "windows" and "msvc" in triple:
            return triple
        if re.fullmatch(r"i.86|x86.*|amd64", arch):
            return f"{arch}-{vendor}-windows-msvc"
        return "i686-pc-windows-msvc"

    def clang_setup(self, additional_tool_dirs: Iterable[str] = ()) -> None:
        """Prepare the environment, and the substitutions that do not need clang itself."""
        config = self.config
        self.clear_environment(_CLANG_VARIABLES.split())
        self._use_build_of("clang", additional_tool_dirs)
        values = {
            "%llvmshlibdir": getattr(config, "llvm_shlib_dir", None),
            "%pluginext": getattr(config, "llvm_plugin_ext", None),
        }
        config.substitutions.extend((key, value) for key, value in values.items() if value)
        target = getattr(config, "target_triple", None) or ""
        config.substitutions.append(
            ("%itanium_abi_triple", self.normalize_triple(self.make_itanium_abi_triple(target)))
        )
        config.substitutions.append(("%ms_abi_triple", target and self.make_msabi_triple(target)))
        host = getattr(config, "host_triple", None)
        config.substitutions.append(
            ("%target_itanium_abi_host_triple", f"--target={self.make_itanium_abi_triple(host)}" if host else "")
        )
        config.substitutions.extend((f"%std_cxx{span}", _standard_flag(span)) for span in _CXX_RANGES)

    def use_clang(
        self,
        additional_tool_dirs: Iterable[str] = (),
        additional_flags: Sequence[str] = (),
        required: bool = True,
        use_installed: bool = False,
    ) -> None:
        config = self.config
        self.clang_setup(additional_tool_dirs)
        folders = self._use_build_of("clang", additional_tool_dirs)
        config.clang = self.use_llvm_tool("clang", "CLANG", required, search_paths=folders, use_installed=use_installed)
        if config.clang:
            config.available_features.add("clang")
            self._substitute_clang(config.clang, additional_flags)
        for bare, proper in _BARE_CLANGS.items():
            config.substitutions.append(
                (f" {bare} ".replace("+", r"\+"), f"\"*** Do not use '{bare}' in tests, use '{proper}'. ***\"")
            )
        for mode in ("cc1", "cpp", "cl"):
            config.substitutions.append((f" %clang-{mode} ", f"\"*** invalid substitution, use '%clang_{mode}'. ***\""))

    def _substitute_clang(self, clang: str, flags: Sequence[str]) -> None:
        headers = self.get_clang_builtin_include_dir(clang)
        commands = {
            "%clang": clang,
            "%clang_analyze_cc1": "%clang_cc1 -analyze -setup-static-analyzer",
            "%clang_cc1": f"{clang} -cc1 -internal-isystem {headers} -nostdsysteminc",
            **{key: f"{clang} --driver-mode={mode}" for key, mode in _DRIVER_MODES.items()},
        }
        self.add_tool_substitutions([ToolSubst(key, command, extra_args=flags) for key, command in commands.items()])
        self.config.substitutions.append(("%resource_dir", headers))


def _standard_flag(span: str) -> str:
    """Return -std for the newest standard in a span such as "11-14", or for an older one as LIT_CLANG_STD_GROUP says."""
    first, last = span.split("-")
    within = _CXX_STANDARDS[_CXX_STANDARDS.index(first) : _CXX_STANDARDS.index(last or "23") + 1]
    chosen = within[-1 - int(os.environ.get("LIT_CLANG_STD_GROUP", "0")) % len(within)]
    return "-std=c++" + chosen.replace("23", "2b")
