"""Serves golit's requests."""

from __future__ import annotations

import _thread
import copy
import json
import os
import sys

from lit import _channel, _describe
from lit.LitConfig import LitConfig
from lit.Test import Result, Test, TestSuite
from lit.TestingConfig import TestingConfig, explain_exception

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]


class Host:
    """Each public method is a request."""

    lit_config: LitConfig

    def start(self, settings: Data) -> None:
        _channel.settings.update(settings)
        self.lit_config = LitConfig(settings)

    def load(self, request: Data) -> Data:
        file = request["file"]
        if "parent" in request:
            config = copy.deepcopy(_describe.objects[request["parent"]])
            config.load_from_path(file, self.lit_config)
            return {**_describe.config(config), **_describe.run(self.lit_config)}
        config = TestingConfig.fromdefaults(self.lit_config)
        config.load_from_path(self._mapped(file), self.lit_config)
        roots = {"SourceRoot": config.test_source_root, "ExecRoot": config.test_exec_root}
        roots = {key: os.path.realpath(root or os.path.dirname(file)) for key, root in roots.items()}
        return {**_describe.config(config), **_describe.run(self.lit_config), **roots}

    def _mapped(self, file: str) -> str:
        """Follow the config_map parameter from a source tree's config to the build tree's."""
        mapping = self.lit_config.params.get("config_map") or {}
        if isinstance(mapping, str):
            mapping = self.lit_config.params["config_map"] = json.loads(mapping)
        return str(mapping.get(os.path.normcase(os.path.realpath(file)), file))

    def _place(self, request: Data) -> tuple[TestSuite, tuple[str, ...], TestingConfig]:
        name, source_root, exec_root = request["suite"]
        suite = TestSuite(name, source_root, exec_root, _describe.objects[request["root"]])
        path = tuple(part for part in request["path"].split("/") if part != ".")
        return suite, path, _describe.objects[request["config"]]

    def list(self, request: Data) -> object:
        suite, path, config = self._place(request)
        find = config.test_format.getTestsInDirectory if request["folder"] else config.test_format.getTestsForPath
        found = find(suite, path, self.lit_config, config)
        return [
            _describe.test(test, None if test.config is config else _describe.config(test.config)) for test in found
        ]

    def execute(self, request: Data) -> Data:
        test = _describe.objects[request["test"]] if request["test"] else Test(*self._place(request))
        test = copy.deepcopy(test)  # as in lit, what a format changes lasts for one test
        self.lit_config.maxIndividualTestTime = int(request["timeout"])
        outcome = test.config.test_format.execute(test, self.lit_config)
        if isinstance(outcome, tuple):
            outcome = Result(*outcome)
        if not isinstance(outcome, Result):
            raise TypeError("unexpected result from test execution")
        return {**_describe.result(outcome), "XFails": test.xfails, "Requires": test.requires}


def _answer(host: Host, request: Data) -> None:
    _channel.current[_thread.get_ident()] = request["id"]
    try:
        data = getattr(host, request["op"])(request["data"])
        sys.stdout.flush()
        _channel.send(id=request["id"], data=data)
    except _channel.Fatal as fatal:
        _channel.send(id=request["id"], error=fatal.remark)
    except (Exception, SystemExit):  # noqa: BLE001 - whatever a suite's own code raises is golit's to report
        heading = "Exception during script execution:\n" if request["op"] == "execute" else ""
        _channel.send(id=request["id"], error=_channel.Fatal(heading + explain_exception()).remark)
    finally:
        _channel.inboxes.pop(request["id"], None)


def serve() -> None:
    host = Host()
    while request := _channel.receive():
        if request["op"] == "execute":
            import queue
            import threading

            _channel.inboxes[request["id"]] = queue.SimpleQueue()
            threading.Thread(target=_answer, args=(host, request), daemon=True).start()
        elif request["id"] in _channel.inboxes:
            _channel.inboxes[request["id"]].put(request)
        else:
            _answer(host, request)
