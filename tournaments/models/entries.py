"""Who takes part."""

from django.db import models

from tournaments.engine import limits
from tournaments.models.places import Division, Event


class Person(models.Model):
    """Someone with one page and one check-in. A lone tournament's names are not matched to any."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="people")
    key = models.PositiveIntegerField()
    name = models.CharField(max_length=limits.NAME_LENGTH)
    club = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    is_present = models.BooleanField(default=False)
    is_settled = models.BooleanField(default=False)
    rating = models.FloatField(null=True, blank=True)  # in a season: the one that they start from

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "key"], name="one_person_a_key")]

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """A player, a pair or a team in one division, before and after its draw."""

    division = models.ForeignKey(Division, models.CASCADE, related_name="entries")
    # Its ids survive a backup, as a row's id cannot. The key is its id in the event, and is null in
    # a lone tournament. The number is its id as an entrant, and is null outside the draw.
    key = models.PositiveIntegerField(null=True, blank=True)
    number = models.PositiveIntegerField(null=True, blank=True)

    name = models.CharField(max_length=limits.NAME_LENGTH)
    club = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    rating = models.FloatField(null=True, blank=True)
    label = models.CharField(max_length=limits.LABEL_LENGTH, blank=True)
    more_labels = models.JSONField(default=list, blank=True)
    members = models.JSONField(default=list, blank=True)  # their names and clubs, as typed
    fide_details = models.JSONField(default=dict, blank=True)
    flag = models.CharField(max_length=6, blank=True)
    badge = models.CharField(max_length=16, blank=True)  # a logo's digest
    adjustments = models.JSONField(default=list, blank=True)  # to its points, with the reasons

    people = models.ManyToManyField(Person, through="Member", related_name="entries")
    is_accepted = models.BooleanField(default=True)  # if not, it is a sign-up
    is_from_the_draw = models.BooleanField(default=False)

    seed = models.PositiveIntegerField(default=0)
    withdrawn = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["division", "number"], name="one_entry_a_number")
        ]

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """The person whom one name in an entry stands for."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    position = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return str(self.position)


class PlayerLink(models.Model):
    """The key that reports one entrant's results. It is made when it is first asked for."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="link")
    key = models.CharField(max_length=32)
    digest = models.CharField(max_length=32, db_index=True)  # of the key, as a browser holds it

    def __str__(self) -> str:
        return str(self.entry)
