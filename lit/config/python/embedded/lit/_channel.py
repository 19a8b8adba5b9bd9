"""The lines of JSON between this process and golit."""

from __future__ import annotations

import _thread
import io
import json
import os
import sys

TYPE_CHECKING = False  # importing typing would take as long as all the rest
if TYPE_CHECKING:
    from queue import SimpleQueue
    from typing import Any

DEBUG, NOTE, WARNING, ERROR, FATAL = range(5)

# Configs print, and start programs that read and print, so the channel leaves descriptors 0 and 1 to them.
_requests = os.fdopen(os.dup(0), "rb")
_answers = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

_writing = _thread.allocate_lock()
current: dict[int, int] = {}  # the request that each thread serves
inboxes: dict[int, SimpleQueue[dict[str, Any]]] = {}  # of the requests that have a thread to themselves
settings: dict[str, Any] = {}


def is_running_tests() -> bool:
    return bool(inboxes)


def send(**message: object) -> None:
    line = json.dumps(message, allow_nan=False).encode() + b"\n"
    with _writing:
        _answers.write(line)
        _answers.flush()


def receive() -> dict[str, Any]:
    """Return the next message, or an empty one when golit has finished."""
    message: dict[str, Any] = json.loads(_requests.readline() or "{}")
    return message


def ask(question: str, data: object) -> Any:
    """Have golit do something in the middle of a request."""
    request = current[_thread.get_ident()]
    send(id=request, question=question, data=data)
    reply = inboxes[request].get() if request in inboxes else receive()
    if reply["op"] == "fault":
        raise ValueError(reply["data"])
    return reply["data"]


class Fatal(SystemExit):
    """Ends the run with a message. As a SystemExit, it passes a config's "except Exception"."""

    def __init__(self, text: str, location: str = "") -> None:
        super().__init__(2)
        self.remark = {"level": FATAL, "location": location, "text": text}


class _Stdout(io.RawIOBase):
    """Sends what configs print to golit's standard output."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        send(print=bytes(data).decode(errors="replace"))
        return len(data)


sys.stdout = io.TextIOWrapper(io.BufferedWriter(_Stdout()), encoding="utf-8", errors="replace", line_buffering=True)
