"""The engine's phrases in the language of the current request."""

from django.utils import translation

from tournaments.engine.phrases import Phrase


def say(phrase: Phrase | None) -> str:
    return phrase.say(translation) if phrase else ""
