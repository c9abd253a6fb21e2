"""Upgrading what was stored as format 1: backups, and databases before migration 0003.

Format 1 left the order of play, the losers' drop order and the qualifiers to be worked out on
each load. This package holds the rules by which they were, so that an old tournament opens as it
stood. It works on plain JSON and shares no rule with the engine, so the engine is free to
change. Do not correct or improve anything here: that would move people in stored tournaments.
"""

from typing import Any

Json = dict[str, Any]
