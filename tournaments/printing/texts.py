"""A sheet's texts as positioned paragraphs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tournaments.layout.sheet import Text

_SLACK = 20  # around a text, so that a font slightly wider than measured still aligns
_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}
_LONGEST_STEP = 20  # half of it hangs below the last line, and must stay within the margin


def paragraphs(texts: Sequence[Text]) -> Iterator[tuple[str, str, str]]:
    """The classes, style and content of each.

    WeasyPrint spends most of its time on boxes, so evenly spaced lines share one.
    """
    columns: defaultdict[object, list[Text]] = defaultdict(list)
    for text in texts:
        if len(text.fit.lines) == 1:
            columns[round(_anchor(text), 2), text.fit.size, text.tone, text.align].append(text)
        else:
            yield _paragraph([text])
    for column in columns.values():
        yield from map(_paragraph, _even_runs(sorted(column, key=lambda text: text.box.y)))


def _anchor(text: Text) -> float:
    return text.box.x + text.box.width * _ANCHOR[text.align]


def _even_runs(column: Sequence[Text]) -> Iterator[list[Text]]:
    run: list[Text] = []
    for text in column:
        step = text.box.y - run[-1].box.y if run else 0
        if step > _LONGEST_STEP or (len(run) > 1 and abs(step - _step(run)) > 0.001):
            yield run
            run = []
        run.append(text)
    yield run


def _step(run: Sequence[Text]) -> float:
    return run[1].box.y - run[0].box.y


def _paragraph(run: Sequence[Text]) -> tuple[str, str, str]:
    first = run[0]
    width, top = round(max(text.box.width for text in run) + _SLACK), first.box.y
    style = f"left:{_anchor(first) - width * _ANCHOR[first.align]:.2f}mm;width:{width}mm;"
    if len(run) > 1:
        top -= (_step(run) - first.box.height) / 2
        style += f"line-height:{_step(run):.4f}mm;"
    style += f"top:{top:.2f}mm;font-size:{first.fit.size:.2f}pt"
    lines = (line for text in run for line in text.fit.lines)
    return f"{first.tone} {first.align}", style, "\n".join(lines)
