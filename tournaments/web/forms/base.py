"""The base of Daejin's forms."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html

from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.web.forms import merging
from tournaments.web.forms.fields import Invalid


class Form(forms.Form):
    """`initial` is what is stored. If the template has `{{ form.shown }}`, only the fields that
    were changed are saved, however long the form has stood open."""

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        initial: Mapping[str, Any] | None = None,
        **more: Any,
    ) -> None:
        more.setdefault("auto_id", False)
        super().__init__(data, initial=dict(initial or {}), label_suffix="", **more)

    def shown(self) -> str:
        texts = merging.shown(self.stored())
        return format_html('<input type="hidden" name="shown" value="{}">', texts)

    def stored(self) -> list[merging.Stored]:
        return [
            merging.Stored(Joined([str(field.label)]), _texts(field), _titles(field))
            for field in self
            if field.name in self.initial
        ]

    def full_clean(self) -> None:
        if isinstance(self.data, QueryDict) and "shown" in self.data:
            self.data = merging.merged(self.data, self.stored())
        super().full_clean()

    def values(self) -> dict[str, Any]:
        return cleaned(self)


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Raises its first error as a refusal, which is shown beside the form as it was typed."""
    for name, (error, *_) in form.errors.as_data().items():
        if isinstance(error, Invalid):
            with about(name):
                raise error.refusal
        if name not in form.fields:
            raise Refused("{problem}", problem=error.messages[0])
        raise Refused("{name}: {problem}", name=str(form[name].label), problem=error.messages[0])
    return form.cleaned_data


def _texts(field: forms.BoundField) -> merging.Texts:
    """What its inputs would send back if they were left alone."""
    value = field.initial
    if isinstance(value, Mapping):
        return value
    if isinstance(value, bool):
        return {field.html_name: ["on"] if value else []}
    items = value if isinstance(value, list | tuple) else [value]
    return {field.html_name: ["" if item is None else str(item) for item in items]}


def _titles(field: forms.BoundField) -> Mapping[str, Phrase]:
    if isinstance(field.field, forms.BooleanField):
        return merging.ON_OR_OFF
    choices = getattr(field.field, "choices", ())
    return {str(value): Joined([str(title)]) for value, title in choices}
