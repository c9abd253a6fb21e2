"""An event's people and entries on paper."""

from tournaments.engine.event.record import EventRecord
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.text import alphabetical
from tournaments.layout.booklet import Booklet
from tournaments.layout.sheet import Tone
from tournaments.layout.table import Cell, Column, Table, add_table


def check_in_list(booklet: Booklet, record: EventRecord) -> None:
    """With room for a tick by pen."""
    say = booklet.say
    columns = [
        Column(say(Phrase("Name")), stretches=True),
        Column(say(Phrase("Club")), stretches=True),
        Column(say(Phrase("Divisions"))),
        Column(say(Phrase("Here")), least=2.5),
    ]
    rows = []
    for id, person in sorted(record.people.items(), key=lambda item: alphabetical(item[1].name)):
        entries = record.entries_by_person[id].values()
        divisions = ", ".join(record.divisions[entry.division].short_name for entry in entries)
        rows.append([Cell(person.name), Cell(person.club, Tone.QUIET), Cell(divisions), Cell("")])
    add_table(booklet, Phrase("Check-in list"), Table(columns, rows))


def entry_list(booklet: Booklet, record: EventRecord, division: str) -> None:
    """In place of the draw of a division that has none yet."""
    say = booklet.say
    columns = [
        Column(say(Phrase("No.")), "right"),
        Column(say(Phrase("Name")), stretches=True),
        Column(say(Phrase("Club")), stretches=True),
    ]
    rows = [
        [Cell(str(number)), Cell(entry.entrant.name), Cell(entry.entrant.affiliation, Tone.QUIET)]
        for number, entry in enumerate(record.accepted_in(division).values(), 1)
    ]
    title = Joined([record.divisions[division].title, Phrase("Entries")], " · ")
    add_table(booklet, title, Table(columns, rows))
