"""People's words, made fit for XML and put together again where a sheet has broken them."""

import re
from collections.abc import Sequence
from html import escape

from tournaments.printing.jobs.job import Job

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def plain(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def escaped(text: str) -> str:
    return escape(plain(text))


class Mender:
    """Lines that are wrapped lose the space between them, and a long word has none to lose."""

    def __init__(self, job: Job) -> None:
        entrants = job.state.shown.values()
        texts = [job.masthead.title, *(e.name for e in entrants), *(e.club for e in entrants)]
        self._whole = {text.replace(" ", ""): text for text in texts}

    def with_spaces(self, lines: Sequence[str]) -> Sequence[str]:
        """Lines that give the text as it was typed when they are joined."""
        if len(lines) == 1:
            return lines
        rest = self._whole.get("".join(lines).replace(" ", ""), " ".join(lines))
        mended = []
        for line in lines[:-1]:
            has_a_space = rest[len(line) : len(line) + 1] == " "
            mended.append(line + " " * has_a_space)
            rest = rest[len(mended[-1]) :]
        return [*mended, lines[-1]]
