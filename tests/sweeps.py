"""Tests that try every case, of which the quick checks run a sample."""

import pytest


def sweep(values, *, quick):
    """As parameters. Only `scripts/check.py --full` runs those that are not in `quick`."""
    assert all(value in values for value in quick)
    return [
        pytest.param(value, marks=() if value in quick else pytest.mark.exhaustive)
        for value in values
    ]


def sample(cases, *, one_in):
    """Tuples of parameters, or a mapping of them by id. The quick checks run one in so many."""
    named = cases.items() if isinstance(cases, dict) else [(None, case) for case in cases]
    return [
        pytest.param(*case, id=id, marks=pytest.mark.exhaustive if index % one_in else ())
        for index, (id, case) in enumerate(named)
    ]
