"""From a list and the organiser's choices to a tournament that is ready to play."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.badges import with_typed_flag
from tournaments.engine.core.fide_details import check_fide_details
from tournaments.engine.core.groups import Group, Seats
from tournaments.engine.core.halves import plain
from tournaments.engine.core.match_length import with_game_points
from tournaments.engine.core.matches import Match
from tournaments.engine.core.people import Person
from tournaments.engine.core.record import Adjustment, Entrant, Rating, Record, Settings
from tournaments.engine.core.state import State
from tournaments.engine.formats import FORMATS, format_named, stage_list, state_of
from tournaments.engine.formats.chains.checks import checked_stages
from tournaments.engine.formats.chains.presets import ChainPreset
from tournaments.engine.formats.chains.stage_lists import with_stages
from tournaments.engine.language.checks import check_match_count
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean, within
from tournaments.engine.settings.details import checked_details
from tournaments.engine.settings.flags import check_picture_name, checked_flag
from tournaments.engine.settings.options import Options, check_options
from tournaments.engine.settings.stages import CHAIN
from tournaments.engine.stages.knockout.pieces import Bracket


def is_bye(name: str) -> bool:
    return clean(name).casefold() in ("bye", "부전승")


def check_entrant_count(count: int) -> None:
    if count < 2:
        raise Refused("A tournament needs at least 2 entrants; this list has {count}.", count=count)
    if count > limits.ENTRANTS:
        raise Refused(
            "The limit is {limit:,} entrants; this list has {count:,}.",
            limit=limits.ENTRANTS,
            count=count,
        )


def checked_entrant(entrant: Entrant) -> Entrant:
    name = within(entrant.name, limits.NAME_LENGTH, Phrase("The name"))
    if not name:
        raise Refused("Entrant {seed} has no name.", seed=entrant.seed)
    if entrant.rating is not None and not 0 <= entrant.rating <= limits.RATING:
        raise Refused(
            "The rating of {name} must be between 0 and {limit:,}.", name=name, limit=limits.RATING
        )
    if len(entrant.labels) > limits.LABELS:
        raise Refused("{name} has more than {limit} labels.", name=name, limit=limits.LABELS)
    if len(entrant.members) > limits.PEOPLE:
        raise Refused("{name} has more than {limit} people.", name=name, limit=limits.PEOPLE)
    if len(entrant.adjustments) > limits.ADJUSTMENTS:
        raise Refused(
            "{name} has more than {limit} adjustments.", name=name, limit=limits.ADJUSTMENTS
        )
    check_fide_details(entrant.fide_details)
    if entrant.badge:
        check_picture_name(entrant.badge)
    labels = [within(label, limits.LABEL_LENGTH, Phrase("The label")) for label in entrant.labels]
    first_label, *more_labels = dict.fromkeys(filter(None, labels)) or [""]
    return replace(
        entrant,
        name=name,
        club=within(entrant.club, limits.NAME_LENGTH, Phrase("The club")),
        rating=plain_rating(entrant.rating),
        flag=checked_flag(entrant.flag),
        label=first_label,
        more_labels=tuple(more_labels),
        members=tuple(_checked_member(member, name) for member in entrant.members),
        adjustments=tuple(map(_checked_adjustment, entrant.adjustments)),
    )


def _checked_adjustment(adjustment: Adjustment) -> Adjustment:
    points = adjustment.points
    if not (0 < abs(points) <= limits.POINTS and round(points, 2) == points):
        raise Refused(
            "An adjustment is from 0.01 to {limit} points, with at most two decimals.",
            limit=limits.POINTS,
        )
    if not (reason := within(adjustment.reason, limits.REASON_LENGTH, Phrase("Reason"))):
        raise Refused("Give the reason, which the table will show.")
    return replace(adjustment, points=float(points), reason=reason)


def _checked_member(member: Person, entrant_name: str) -> Person:
    name = within(member.name, limits.NAME_LENGTH, Phrase("The name"))
    if not name:
        raise Refused("One of the people in “{name}” has no name.", name=entrant_name)
    return Person(name, within(member.club, limits.NAME_LENGTH, Phrase("The club")))


def plain_rating(rating: Rating | None) -> Rating | None:
    """Without the stray digits of a spreadsheet's arithmetic, and as an int if it is whole."""
    if rating is None:
        return None
    return plain(round(rating, limits.RATING_DECIMALS))


def checked_settings(settings: Settings) -> Settings:
    format = format_named(settings.format)
    check_options(settings.options, format.options, format.tiebreaks)
    with about("draw_code"):
        code = within(settings.options.draw_code, limits.DRAW_CODE_LENGTH, Phrase("The draw code"))
    with about("title"):
        name = within(settings.name, limits.NAME_LENGTH, Phrase("The title"))
    options = replace(settings.options, draw_code=code)
    settings = replace(
        settings, name=name, options=options, details=checked_details(settings.details)
    )
    if settings.format != CHAIN:
        return replace(settings, stages=())
    shared = checked_stages([stage.sharing(options) for stage in settings.stages])
    return replace(settings, stages=tuple(stage.sharing(Options()) for stage in shared))


def start(settings: Settings, listed: Sequence[Entrant]) -> State:
    """Make the draw. The same list and settings always give the same tournament."""
    check_entrant_count(len(listed))
    entrants: dict[int, Entrant] = {}
    lines: list[int | None] = []
    for entrant in listed:
        if settings.options.as_listed and is_bye(entrant.name):
            lines.append(None)
        else:
            seed = len(entrants) + 1
            fresh = replace(with_typed_flag(entrant), id=seed, seed=seed, adjustments=())
            entrants[seed] = checked_entrant(fresh)
            lines.append(seed)
    check_entrant_count(len(entrants))
    settings = replace(settings, options=with_game_points(settings.options))
    return state_of(_drawn(settings, entrants, lines))


def redraw(record: Record) -> Record:
    """Start again with the entrants who have not withdrawn."""
    staying = [entrant for entrant in record.by_seed() if not entrant.withdrawn]
    check_entrant_count(len(staying))
    entrants = {e.id: replace(e, seed=seed, adjustments=()) for seed, e in enumerate(staying, 1)}
    return _drawn(record.settings, entrants, list(entrants))


def _drawn(settings: Settings, entrants: dict[int, Entrant], lines: Sequence[int | None]) -> Record:
    record = _as_stored(Record(checked_settings(settings), entrants))
    format = format_named(record.settings.format)
    record = format.draw(record, lines)
    format.check(record)
    check_rubber_count(record)
    return record


def _as_stored(record: Record) -> Record:
    """A preset becomes a list of stages, and each stage gets its key."""
    if not (record.settings.stages or isinstance(FORMATS[record.settings.format], ChainPreset)):
        return record
    stored = with_stages(record.settings, stage_list(record), len(record.entrants))
    return replace(record, settings=stored)


def check_rubber_count(record: Record) -> None:
    """Rubbers count towards the limit of matches."""
    if rubbers := len(record.options.rubbers):
        without = record.with_options(replace(record.options, rubbers=()))
        check_match_count(rubbers * len(state_of(without).matches))


def was_drawn(record: Record) -> bool:
    """Whether chance placed anyone, and the draw code still gives this draw."""
    options = record.options
    return (
        not is_by_hand(record)
        and not options.as_listed
        and options.fixed_seeds is not None
        and options.fixed_seeds < len(record.entrants) - 1
    )


def is_by_hand(record: Record) -> bool:
    pieces = record.draw.values()
    return any(isinstance(piece, Bracket | Group | Seats) and piece.is_by_hand for piece in pieces)


def draw_note(record: Record) -> Phrase | None:
    """How the draw came about, unless the list alone decided it."""
    if is_by_hand(record):
        return Phrase("Changed by hand")
    return Phrase("Draw code {code}", code=record.options.draw_code) if was_drawn(record) else None


def club_clashes(state: State) -> list[Match]:
    """The bracket's matches in which club-mates meet before either has played."""

    def clashes(match: Match) -> bool:
        clubs = [state.entrants[s].club_keys for s in match.sources if isinstance(s, int)]
        return len(clubs) == 2 and not clubs[0].isdisjoint(clubs[1])

    return [m for m in state.in_number_order if m.node.tree and clashes(m)]
