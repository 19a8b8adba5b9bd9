"""Evaluate lit configs and format classes for golit, which asks over standard input."""

from __future__ import annotations

import os
import sys

sys.path.insert(0, os.path.dirname(__file__))

from lit import _host

_host.serve()
