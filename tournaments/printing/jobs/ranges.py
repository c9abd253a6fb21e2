"""Which of a document's sheets to print, and refusing too many at a time."""

from tournaments.engine.language.errors import Refused


class TooLong(Refused):
    code = "too_long"
    ranges: list[range]  # of sheets, which together are the document


def chosen_of(count: int, chosen: range | None) -> range:
    """The numbers of the sheets that were asked for, in a document of so many."""
    if chosen is None:
        return range(1, count + 1)
    if chosen.start > count:
        raise Refused("This document ends with sheet {count}.", count=count)
    return range(chosen.start, min(chosen.stop, count + 1))


def refuse_too_many(numbers: range, most: int) -> None:
    if len(numbers) > most:
        refusal = TooLong(
            "This would be {count} sheets, and the limit is {limit} at a time. "
            "Print it in parts, beginning with sheets {first}-{last}.",
            count=len(numbers),
            limit=most,
            first=numbers[0],
            last=numbers[most - 1],
        )
        refusal.ranges = [numbers[start : start + most] for start in range(0, len(numbers), most)]
        raise refusal
