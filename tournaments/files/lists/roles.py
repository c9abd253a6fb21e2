"""What a column, or a piece of a typed line, can be."""

from enum import StrEnum

from tournaments.engine.core import fide_details
from tournaments.engine.language.phrases import Phrase


class Role(StrEnum):
    NAME = "name"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    PARTNER = "partner"
    PLAYERS = "players"  # of the team that the name is
    MORE_NAMES = "more_names"  # where a table goes on in a block beside the first
    CLUB = "club"
    RATING = "rating"
    LABEL = "label"
    FLAG = "country"  # as two letters. Also a class in the page, where "flag" is the picture
    DIVISION = "division"
    SEED = "seed"
    PLAYING = "playing"  # says who plays and who does not
    IGNORED = "ignored"
    # For a chess report. Each value is the name of a field of `Particulars`.
    FIDE_ID = "fide_id"
    FEDERATION = "federation"
    TITLE = "title"
    SEX = "sex"
    BORN = "born"


NAMING = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME)
CHESS_ROLES = tuple(map(Role, fide_details.LABELS))
ROLE_TITLES = {
    Role.NAME: Phrase("Name"),
    Role.FIRST_NAME: Phrase("First name"),
    Role.LAST_NAME: Phrase("Last name"),
    Role.PARTNER: Phrase("Partner"),
    Role.PLAYERS: Phrase("Roster"),
    Role.MORE_NAMES: Phrase("More names"),
    Role.CLUB: Phrase("Club"),
    Role.RATING: Phrase("Rating"),
    Role.LABEL: Phrase("Label"),
    Role.FLAG: Phrase("Flag"),
    Role.DIVISION: Phrase("Division"),
    Role.SEED: Phrase("Seed"),
    Role.PLAYING: Phrase("Playing or not"),
    Role.IGNORED: Phrase("Ignore"),
    **{role: fide_details.LABELS[role] for role in CHESS_ROLES},
}
