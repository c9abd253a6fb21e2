"""A division's draw, and what was played in it."""

from django.db import models

from tournaments.models.entries import Entry
from tournaments.models.places import Division


class Keyed(models.Model):
    """A row of a division that the engine knows by its key."""

    key = models.CharField(max_length=48)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(fields=["division", "key"], name="one_%(class)s_a_key")
        ]

    def __str__(self) -> str:
        return self.key


class DrawPiece(Keyed):
    """One thing that was drawn, such as a bracket's slots or a Swiss round."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="draw")
    content = models.JSONField()


class Match(Keyed):
    """A match or a rubber. It keeps its row for as long as the draw has it."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="matches")
    number = models.PositiveIntegerField()
    ended_at = models.DateTimeField(null=True, blank=True)
    in_play = models.BooleanField(default=False)  # its score so far wins it for nobody
    by_withdrawal = models.BooleanField(default=False)
    # The revision at which its sides or its result last changed.
    version = models.PositiveIntegerField(default=0)


class Side(models.Model):
    """One entry's part in a result. Partners for one game have a row each, in one position.

    A match has sides once it has a result. Until then, who stands in it follows from the draw.
    """

    class Outcome(models.TextChoices):
        WON = "won"
        ABSENT = "absent"
        RETIRED = "retired"
        PENALISED = "penalised"

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    position = models.PositiveSmallIntegerField()  # from 1
    entry = models.ForeignKey(Entry, models.RESTRICT, related_name="sides")
    outcome = models.CharField(max_length=16, choices=Outcome, blank=True)  # blank: lost or tied
    score = models.FloatField(null=True, blank=True)  # a team's can end in a half
    sets = models.JSONField(null=True, blank=True)  # its points in each
    penalties = models.PositiveIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.position)


class Qualifier(Keyed):
    """Who was confirmed into one place, such as A1."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="qualifiers")
    entrant = models.PositiveIntegerField()  # an entry's number, or 0 if the place stays empty


class Lineup(Keyed):
    """Who plays one rubber, whose key it has."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="lineups")
    players = models.JSONField()  # their names, by team


class Report(Keyed):
    """What the players say of one match, whose key it has, until that is agreed or decided."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="reports")
    content = models.JSONField()


class Certificate(models.Model):
    """One that has been printed. Undo does not reach it, because the paper is out there."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="certificates")
    position = models.PositiveIntegerField()
    serial = models.CharField(max_length=32)
    award = models.JSONField()
    is_taken_back = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["division", "position"], name="one_certificate_a_position"
            )
        ]

    def __str__(self) -> str:
        return self.serial
