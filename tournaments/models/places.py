"""Events and their divisions: the places that have an address and links."""

from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournaments.engine import limits
from tournaments.engine.settings.declarations import OFF
from tournaments.models.codes import new_key, new_public_id

if TYPE_CHECKING:
    from tournaments.models.history import Change


class Linked(models.Model):
    """Something with a public address, an organiser link, a scorer link and a heading."""

    KEYS: tuple[str, ...] = ("organiser_key", "scorer_key")

    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    organiser_key = models.CharField(max_length=32, default=new_key)
    scorer_key = models.CharField(max_length=32, default=new_key)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    # Set if it was opened from a backup while the original was still here.
    restored_at = models.DateTimeField(null=True, blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    details = models.JSONField(default=dict, blank=True)  # for the heading
    logo_digest = models.CharField(max_length=16, blank=True)  # blank if it has no logo

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name or self.public_id

    def get_absolute_url(self) -> str:
        raise NotImplementedError

    @property
    def edition(self) -> str:
        """Names this exact content in caches. A restored backup can repeat an id and revision."""
        return f"{self.pk}.{self.revision}.{self.changed_at.timestamp()}"

    @property
    def logo_url(self) -> str:
        """It changes with the picture, so a browser may keep it."""
        if not self.logo_digest:
            return ""
        return f"{self.get_absolute_url()}logo.png?v={self.logo_digest}"


class Event(Linked):
    """Divisions that share people, courts and prizes. Any change in them raises its revision."""

    KEYS = (*Linked.KEYS, "sign_up_key")

    # It holds one tournament, has no address, and its organiser never sees it.
    is_lone = models.BooleanField(default=False)
    plan = models.JSONField(null=True, blank=True)  # for the courts
    prizes = models.JSONField(default=dict, blank=True)  # their rules
    sign_up_key = models.CharField(max_length=32, default=new_key)
    is_sign_up_open = models.BooleanField(default=False)
    last_person = models.PositiveIntegerField(default=0)
    last_entry = models.PositiveIntegerField(default=0)
    # When its own record, and its planned times, were last stored. A result leaves both cached.
    recorded_at = models.DateTimeField(default=timezone.now)
    planned_at = models.DateTimeField(default=timezone.now)

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.public_id])

    @property
    def event(self) -> "Event":
        return self

    @property
    def shown_event(self) -> "Event | None":
        return None if self.is_lone else self

    @property
    def is_a_season(self) -> bool:
        return not self.is_lone and bool(self.prizes.get("season"))

    @property
    def own_changes(self) -> "models.QuerySet[Change]":
        return self.changes.filter(division=None)

    @property
    def history(self) -> "models.QuerySet[Change]":
        """With its divisions' changes, the latest first."""
        return self.changes.order_by(
            "-position", "-at", models.F("division__position").desc(nulls_first=True), "-pk"
        )


class Division(Linked):
    """One tournament. It has pages and links of its own once it is drawn."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="divisions")
    short_name = models.CharField(max_length=limits.SHORT_NAME_LENGTH, blank=True)
    position = models.PositiveIntegerField(default=0)
    format = models.CharField(max_length=32, blank=True)  # blank: chosen by size at the draw
    options = models.JSONField(default=dict)
    stages = models.JSONField(default=list, blank=True)  # unless its format says what they are
    is_for_pairs = models.BooleanField(default=False)
    capacity = models.PositiveIntegerField(null=True, blank=True)
    is_drawn = models.BooleanField(default=False)
    # The plan and the prize rules that it had as a lone tournament, and has again if it leaves.
    on_its_own = models.JSONField(default=dict, blank=True)

    def get_absolute_url(self) -> str:
        return reverse("board", args=[self.public_id])

    @property
    def shown_event(self) -> Event | None:
        """None for a lone tournament."""
        return self.event.shown_event

    @property
    def own_changes(self) -> "models.QuerySet[Change]":
        return self.changes.all()

    @property
    def history(self) -> "models.QuerySet[Change]":
        return self.changes.order_by("-revision")

    @property
    def has_timetable(self) -> bool:
        return bool(self.event.plan)

    @property
    def is_new(self) -> bool:
        """Its organiser has yet to save a link. A season's later nights bring none."""
        if self.event.is_a_season:
            return self.event.divisions.count() == 1 and self.revision <= 2
        return self.revision == 1

    @property
    def takes_reports(self) -> bool:
        """From its players."""
        return bool(self.options.get("players_report", OFF) != OFF)

    @property
    def has_deadlines(self) -> bool:
        return bool(self.details.get("play_by"))

    @property
    def needs_a_desk(self) -> bool:
        return self.has_timetable or self.takes_reports or self.has_deadlines


Place = Event | Division


class Logo(models.Model):
    """An uploaded picture: a heading's logo, a badge or a sponsor's. Others name it by digest."""

    division = models.ForeignKey(Division, models.CASCADE, null=True, related_name="logos")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="logos")
    digest = models.CharField(max_length=16)
    png = models.BinaryField()

    def __str__(self) -> str:
        return self.digest
