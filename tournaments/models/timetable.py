"""Where and when matches are played."""

from django.db import models

from tournaments.models.places import Division
from tournaments.models.play import Keyed


class Booking(Keyed):
    """A court and a time that the organiser gave to one match, whose key it has."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="%(class)ss")
    court = models.PositiveIntegerField()
    at = models.DateTimeField()
    sides = models.JSONField(null=True, blank=True)

    class Meta(Keyed.Meta):
        abstract = True


class Pin(Booking):
    """Where and when it is to be played."""


class Call(Booking):
    """Where and when it was called."""


class PlannedTimes(models.Model):
    """The timetable that people have seen. It is made again only when what it rests on changes."""

    division = models.OneToOneField(Division, models.CASCADE, related_name="planned_times")
    # By match key: the court, and the minutes from the plan's start.
    starts = models.JSONField()
    # The minutes until the whole hall has finished, with any rounds that are still to be paired.
    length = models.PositiveIntegerField()
    left_over = models.PositiveIntegerField(default=0)  # the matches that fit in no period

    def __str__(self) -> str:
        return str(self.division_id)
