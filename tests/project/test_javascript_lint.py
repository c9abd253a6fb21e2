"""oxlint passes over the scripts from before it was run, until they are rewritten."""

import json
import shutil
import subprocess
from difflib import SequenceMatcher
from pathlib import PurePosixPath

import pytest

from scripts.environment import ROOT

BEFORE_THE_LINT = "b3a4c9b"
CONFIG = json.loads((ROOT / ".oxlintrc.json").read_text(encoding="utf-8"))


def git(*arguments):
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    return done.stdout.splitlines()


def share_kept(old_path, path):
    """Of its lines today, how many it had then."""
    then = git("show", f"{BEFORE_THE_LINT}:{old_path}")
    now = (ROOT / path).read_text(encoding="utf-8").splitlines()
    blocks = SequenceMatcher(None, then, now, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / len(now)


def test_no_new_or_rewritten_script_is_passed_over():
    old_paths = shutil.which("git") and git("ls-tree", "-r", "--name-only", BEFORE_THE_LINT)
    if not old_paths:
        pytest.skip("it needs the git history")
    for pattern in CONFIG["ignorePatterns"]:
        path = PurePosixPath(pattern.removeprefix("/"))
        # By its name alone, so that a script can move to another folder.
        shares = [share_kept(old, path) for old in old_paths if old.endswith(f"/{path.name}")]
        assert max(shares, default=0) >= 0.5, f"Take {path} out of .oxlintrc.json"
