"""Where and when matches are played."""

from django.db import models

from tournaments.models.places import Division
from tournaments.models.play import Keyed


class Pin(Keyed):
    """What the organiser has fixed about the match whose key it has."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="pins")
    court = models.PositiveIntegerField(null=True, blank=True)  # its id in the plan
    at = models.DateTimeField(null=True, blank=True)
    is_postponed = models.BooleanField(default=False)
    official = models.JSONField(null=True, blank=True)  # a name, or an entrant's number


class Call(Keyed):
    """Where and when the match whose key it has was called."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="calls")
    court = models.PositiveIntegerField()  # its id in the plan
    at = models.DateTimeField()
    sides = models.JSONField(null=True, blank=True)


class PlannedTimes(models.Model):
    """The timetable that people have seen. A change moves only what it must."""

    division = models.OneToOneField(Division, models.CASCADE, related_name="planned_times")
    # By match key: the court, and the minutes from the plan's start.
    starts = models.JSONField()
    # The minutes until the whole hall has finished, with any rounds that are still to be paired.
    length = models.PositiveIntegerField()
    left_over = models.PositiveIntegerField(default=0)  # the matches that fit in no period
    officials = models.JSONField(default=dict, blank=True)  # by match key
    # The engine's `Times` explains these two.
    rounds = models.JSONField(default=dict, blank=True)
    uncalled = models.JSONField(default=list, blank=True)
    # Until the times that it was showing are stored, which Daejin does when it starts.
    is_from_release_1 = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.division_id)
