"""The fields that say how to read a list, beside its text."""

from dataclasses import replace

from django.http import QueryDict

from tournaments.engine.formats import format_named
from tournaments.engine.settings.options import Options, is_go
from tournaments.files.lists.corrections import Corrections, Purpose
from tournaments.web.lists.correction_log import read_log


def corrections_in(fields: QueryDict) -> Corrections:
    """`remembered` has the taps on the last table, which hold for one with the same headers."""
    return read_log(f"{fields.get('remembered', '')} {fields.get('corrections', '')}")


def purpose_in(fields: QueryDict) -> Purpose:
    """From the options as they are typed, so that a mistake in one does not hide the list."""
    format = format_named(fields.get("format", "knockout"))
    system = fields.get("system", "") if "system" in format.options else ""
    return Purpose(
        by_rating=bool(fields.get("by_rating")),
        keeps_byes="as_listed" in format.options and fields.get("placing") == "listed",
        is_of_teams="rubbers" in format.options and bool(fields.get("rubbers")),
        is_for_mixed="mixed" in format.options and bool(fields.get("mixed")),
        is_for_go=is_go(Options(sport=fields.get("sport", ""), system=system)),
        is_of_two_sides=format.goes_by_club,
    )


def purpose_of_newcomers(fields: QueryDict) -> Purpose:
    return replace(purpose_in(fields), keeps_byes=False, is_of_two_sides=False, is_an_addition=True)


def purpose_of_a_late_entry(options: Options) -> Purpose:
    return Purpose(
        is_of_teams=bool(options.rubbers),
        is_for_mixed=bool(options.mixed),
        is_for_go=is_go(options),
        is_an_addition=True,
    )
