"""An event's people and entries on paper."""

from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Cell, Column, Table, add_table


def check_in_list(booklet: Booklet, record: EventRecord) -> None:
    """With room for a tick by pen."""
    say = booklet.say
    columns = [
        Column(say(Phrase("Name")), stretches=True),
        Column(say(Phrase("Club")), stretches=True),
        Column(say(Phrase("Divisions"))),
        Column(say(Phrase("Here")), least=2.5),
    ]
    rows = [
        [
            Cell(person.name),
            Cell(person.club, Tone.QUIET),
            Cell(record.short_names_of(id)),
            Cell(""),
        ]
        for id, person in record.in_the_alphabet.items()
    ]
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
