"""Speed and memory against their budgets. Run `python -m benchmarks` from the project's root."""
