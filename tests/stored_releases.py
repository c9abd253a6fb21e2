"""Comparing an answer with what a release answered."""


def as_then(now, then):
    """Later releases may add fields to an answer and words to a reason, and nothing else."""
    if isinstance(then, dict):
        kept = {key: as_then(now[key], value) for key, value in then.items()}
        if then.get("reason"):
            kept["reason"] = now["reason"][: len(then["reason"])]
        return kept
    if isinstance(then, list):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now
