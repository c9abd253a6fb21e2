"""Tests that try every case, of which the quick checks run a sample."""

import pytest


def sweep(values, *, quick):
    """As parameters. Only `scripts/check.py --full` runs those that are not in `quick`."""
    assert all(value in values for value in quick)
    return [
        pytest.param(value, marks=() if value in quick else pytest.mark.exhaustive)
        for value in values
    ]
