#!/usr/bin/env python3
"""Runs `python3 -m warren.report` from Warren's folder, with only pika installed."""

import runpy
from pathlib import Path

runpy.run_path(str(Path(__file__).resolve().parents[2] / "client/python/src/warren/report.py"), run_name="__main__")
