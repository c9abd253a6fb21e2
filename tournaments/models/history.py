"""What has happened, and what can be taken back."""

from django.db import models

from tournaments.engine import limits
from tournaments.models.places import Division, Event, Place


class Role(models.TextChoices):
    PUBLIC = "public"
    PLAYER = "player"
    SCORER = "scorer"
    ORGANISER = "organiser"


class Change(models.Model):
    """A line of an event's history, with the patches that redo and undo it."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    division = models.ForeignKey(Division, models.CASCADE, null=True, related_name="changes")
    revision = models.PositiveIntegerField()  # its division's, or without one its event's
    # Its event's revision, which orders the history whatever the clock says. 0 if that is unknown.
    position = models.PositiveIntegerField(default=0)
    at = models.DateTimeField()
    role = models.CharField(max_length=16, choices=Role)
    device = models.CharField(max_length=32, blank=True)  # so each browser undoes its own taps
    action = models.CharField(max_length=32)
    details = models.JSONField(default=dict)
    before = models.JSONField(null=True, blank=True)  # null: it cannot be undone
    after = models.JSONField(null=True, blank=True)
    undone = models.BooleanField(default=False)
    request_key = models.CharField(max_length=64, blank=True)  # of its receipt, if it has one
    # Another device's change that took this result away. Both are deleted with the division.
    overruled_by = models.ForeignKey(
        "self", models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    is_acknowledged = models.BooleanField(default=False)  # its device has been told of that

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["division", "revision"], name="one_change_a_revision")
        ]
        # Every page of a scorer looks for that browser's last change.
        indexes = [models.Index(fields=["event", "device", "id"], name="own_changes")]

    def __str__(self) -> str:
        return f"{self.revision}: {self.action}"

    @property
    def place(self) -> Place:
        return self.division or self.event


class Deleted(models.Model):
    """A tournament or an event that can still be brought back. Only this is left of it."""

    class Kind(models.TextChoices):
        TOURNAMENT = "tournament"
        EVENT = "event"
        SPLIT_EVENT = "split_event"  # its drawn divisions go on alone
        EMPTIED_EVENT = "emptied_event"  # it went with its last division, and returns with any

    kind = models.CharField(max_length=16, choices=Kind)
    public_id = models.CharField(max_length=32, db_index=True)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    deleted_at = models.DateTimeField(db_index=True)
    time_zone = models.CharField(max_length=64)
    backup = models.BinaryField()  # its JSON backup, compressed
    keys = models.JSONField()  # of its links and its divisions', by public id
    event_id = models.CharField(max_length=32, blank=True, db_index=True)  # a division's
    # By public id, the entries, people and times of the divisions that are to rejoin an event.
    places_in_event = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return self.name or self.public_id
