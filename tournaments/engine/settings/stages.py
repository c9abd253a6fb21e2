"""A stage as the organiser sets it up: how it is played, and who plays in it."""

from dataclasses import dataclass, field, replace

from tournaments.engine.settings.options import PLACING, TEAMS, Options

LIST = 0  # the number that stands for the list of entrants
CHAIN = "stages"  # the format of a division that stores its own stages
# These are the division's, and hold in all its stages.
SHARED = (*PLACING, *TEAMS, "sport", "handicap", "players_report")


@dataclass(frozen=True)
class Feed:
    """Some ranks of an earlier stage. Across groups, all the firsts rank before any second."""

    stage: int
    first: int = 1
    last: int | None = None  # None: down to the last, however many enter
    compares_last: bool = False  # its last place is compared across groups even if it takes it all

    @property
    def takes_the_rest(self) -> bool:
        return self.first > 1 and self.last is None

    def ranks(self, size: int) -> range:
        return range(self.first, (size if self.last is None else self.last) + 1)


@dataclass(frozen=True)
class StageSettings:
    format: str
    options: Options = field(default_factory=Options)
    feeds: tuple[Feed, ...] = (Feed(LIST),)  # in the order of seeding
    name: str = ""
    # It starts the keys of its matches and draw pieces. Blank if the whole list is drawn into it.
    key: str = ""
    # "main" or "lower" for the brackets of "groups, then a knockout", whose keys start with that.
    section: str = ""

    @property
    def prefix(self) -> str:
        """Of its matches' keys."""
        return f"{self.key}-" if self.key and not self.section else ""

    @property
    def takes_from_the_list(self) -> bool:
        return any(feed.stage == LIST for feed in self.feeds)

    def sharing(self, division: Options) -> "StageSettings":
        return replace(self, options=with_shared(self.options, division))


def with_shared(options: Options, of: Options) -> Options:
    return replace(options, **{name: getattr(of, name) for name in SHARED})
