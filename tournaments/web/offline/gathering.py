"""Rendering a snapshot's pages, as many as fit."""

import re
from functools import partial

from tournaments.runtime.language import SportsWords, speaking
from tournaments.services.storage.vocabulary import vocabulary_at
from tournaments.web.frame.live_views import public_content
from tournaments.web.offline.contents import Contents, Page

# In bytes. It leaves a file of 2 MB room for its styles, its search and some pictures.
ROOM = 1_750_000
_MOST_IN_A_SET = 600  # each looks through all the matches, so their cost grows by the square
_AROUND_A_PAGE = 150
_SAMPLE = 16  # pages, by which the size of their whole set is judged
_INDENTATION = re.compile(r"\n\s+")

Rendered = list[tuple[Page, str]]


def gathered(contents: Contents) -> Rendered:
    """Every tab, however large. Limiting the rest by its size also limits the work."""
    pages = [(page, _content(page)) for page in contents.tabs]
    for further in contents.further:
        pages += _if_they_fit(further, ROOM - _size(pages))
    return pages


def _if_they_fit(pages: list[Page], room: int) -> Rendered:
    if room <= 0 or not 0 < len(pages) <= _MOST_IN_A_SET:
        return []
    sample = [(page, _content(page)) for page in pages[:: max(1, len(pages) // _SAMPLE)]]
    if _size(sample) * len(pages) > room * len(sample):
        return []
    known = {page.path: html for page, html in sample}
    return [(page, known.get(page.path) or _content(page)) for page in pages]


def _size(pages: Rendered) -> int:
    return sum(len(html.encode()) + _AROUND_A_PAGE for _, html in pages)


def _content(page: Page) -> str:
    """Each division of an event speaks in the words of its own sport."""
    with speaking(SportsWords(partial(vocabulary_at, page.place))):
        return _INDENTATION.sub("\n", public_content(page.path, page.place, page.subject))
