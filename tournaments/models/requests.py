"""What guards a request: replaced keys, receipts and rate limits."""

from django.db import models
from django.utils import timezone


class ReplacedKey(models.Model):
    """A key that no longer opens anything, and the one that took its place."""

    digest = models.CharField(max_length=32, primary_key=True)
    successor = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.digest


class Receipt(models.Model):
    """The answer to a write, for when it is sent again. Without a status, it was revoked."""

    key = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    content = models.CharField(max_length=64, blank=True)  # a digest of what was sent
    status = models.PositiveSmallIntegerField(null=True, blank=True)
    headers = models.JSONField(default=dict)
    cookies = models.JSONField(default=list)
    body = models.BinaryField(default=b"")  # compressed

    def __str__(self) -> str:
        return self.key


class RateCounter(models.Model):
    """How often one address did one costly thing in one window of time."""

    key = models.CharField(max_length=100, primary_key=True)
    expires_at = models.DateTimeField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.key
