"""The maker's list as rows. A template would take longer than all the rest of a preview."""

from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from tournaments.engine.formats.setup import is_bye
from tournaments.files.lists.worksheet import Row
from tournaments.runtime.language import say
from tournaments.web.entrants.forms import typed_club
from tournaments.web.lists.correction_log import putting_back

_ENTERED = """
<li class="{classes}" data-key="{key}" data-club="{typed_club}">
<button type="button" class="grip" id="move-{key}" aria-label="{move}: {name}"></button>
<button type="button" class="words" id="edit-{key}" title="{edit}">
<b>{name}</b>
<small>{club}</small>
<i>{labels}</i>
<em>{rating}</em>
</button>
<button class="plain remove" id="toggle-{key}" aria-label="{remove}: {name}"
 name="correct" value="do=remove&amp;line={key}">✕</button>
</li>"""
_LEFT_OUT = """
<li class="left-out" data-key="{key}">
<span class="words">
<s>{name}</s>
<small>{reason}</small>
</span>
<button class="plain" id="toggle-{key}" aria-label="{put_back}: {name}"
 name="correct" value="{tap}" {hidden}>{put_back}</button>
</li>"""
_MOST_SHOWN = 120  # characters of a line that is left out


def rows_html(rows: Iterable[Row]) -> SafeString:
    words = _escaped(
        move=gettext("Move"),
        edit=gettext("Edit"),
        remove=gettext("Remove"),
        put_back=gettext("Put back"),
    )
    return SafeString("".join(_row_html(row, words) for row in rows))


def _row_html(row: Row, words: dict[str, str]) -> str:
    line, entrant = row.line, row.entrant
    if line.reason or entrant is None:
        name = entrant.name if entrant else line.typed
        tap = putting_back(row)
        values = _escaped(key=row.key, name=name[:_MOST_SHOWN], reason=say(line.reason), tap=tap)
        return _LEFT_OUT.format(**words, **values, hidden="" if tap else "hidden")
    values = _escaped(
        key=row.key,
        classes="entered bye" if is_bye(entrant.name) else "entered",
        name=entrant.name,
        club=entrant.club,
        typed_club=typed_club(entrant),
        labels=", ".join(entrant.labels),
        rating=str(entrant.rating or ""),
    )
    return _ENTERED.format(**words, **values)


def _escaped(**texts: str) -> dict[str, str]:
    return {name: escape(text) for name, text in texts.items()}
