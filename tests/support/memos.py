"""Remembers the answers of slow, pure functions, which many tests call with the same input."""

import pickle
import ssl
import tomllib
from functools import cache, lru_cache

import pygame

from fission.core.problems import BadInput, Report
from fission.siege import rows


def remember():
    ssl.create_default_context = cache(ssl.create_default_context)  # which httpx calls for every request
    tomllib.loads = _copying(tomllib.loads)
    rows.read_chart = _for_flawless_charts(rows.read_chart)
    pygame.image.load_sized_svg = _until_the_file_changes(pygame.image.load_sized_svg)


def _copying(function):
    """Each caller gets an answer of its own, which it may change."""
    kept = lru_cache(maxsize=64)(lambda *args, **options: pickle.dumps(function(*args, **options)))
    return lambda *args, **options: pickle.loads(kept(*args, **options))


def _until_the_file_changes(draw):
    kept = lru_cache(maxsize=12)(lambda path, size, contents: draw(path, size))
    return lambda path, size: kept(path, size, path.read_bytes()).copy()


def _for_flawless_charts(read):
    """A chart with any problem is read again, for its report."""

    @_copying
    def flawless(text, bpm):
        try:
            chart = read(text, bpm, report := Report("chart"))
        except BadInput:
            return None
        return None if report.warnings else chart

    return lambda text, bpm, report: (not report.errors and flawless(text, bpm)) or read(text, bpm, report)
