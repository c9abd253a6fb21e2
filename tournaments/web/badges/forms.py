from typing import Any

from babel import Locale
from django import forms
from django.utils.translation import get_language, gettext, gettext_lazy

from tournaments.engine import limits
from tournaments.engine.language.text import alphabetical
from tournaments.engine.settings.flags import FLAGS


def _flags() -> list[tuple[str, str]]:
    countries = Locale(get_language() or "en").territories
    named = {
        **{flag: countries[flag] for flag in FLAGS if flag in countries},
        "GB-ENG": gettext("England"),
        "GB-SCT": gettext("Scotland"),
        "GB-WLS": gettext("Wales"),
    }
    return [("", gettext("No flag")), *sorted(named.items(), key=lambda f: alphabetical(f[1]))]


class PictureField(forms.FileField):
    """Gives the file's bytes. One past the limit is enough for them to be refused."""

    widget = forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp,image/bmp"})

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        upload = super().clean(data, initial)
        return upload.read(limits.LOGO_BYTES + 1) if upload else None


class BadgeForm(forms.Form):
    flag = forms.ChoiceField(label=gettext_lazy("Flag"), choices=_flags, required=False)
    file = PictureField(label=gettext_lazy("Or a picture of your own"), required=False)
    shown = forms.CharField(widget=forms.HiddenInput, required=False)  # the badge at the time


class SponsorForm(forms.Form):
    file = PictureField(label=gettext_lazy("A sponsor’s logo"))
