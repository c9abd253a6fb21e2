"""A Django form's first error as a refusal, which is shown beside the form as it was typed."""

from typing import Any

from django import forms

from tournaments.engine.language.errors import Refused


def cleaned(form: forms.Form) -> dict[str, Any]:
    if form.is_valid():
        return form.cleaned_data
    name, problems = next(iter(form.errors.items()))
    if name not in form.fields:
        raise Refused("{problem}", problem=problems[0])
    raise Refused("{name}: {problem}", name=str(form[name].label), problem=problems[0])
