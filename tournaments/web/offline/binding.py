"""Binding a snapshot's pages together: their anchors, headings, tabs and looks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.html import json_script
from django.utils.safestring import SafeString

from tournaments.engine.settings.look import Look
from tournaments.models import Division, Place
from tournaments.runtime.language import say
from tournaments.services.headings import heading
from tournaments.web.frame.markup import element, joined
from tournaments.web.frame.page import Context, format_title, title_of
from tournaments.web.looks import stylesheet
from tournaments.web.offline import assets
from tournaments.web.offline.contents import Contents, Page
from tournaments.web.offline.gathering import gathered
from tournaments.web.offline.names import names_in
from tournaments.web.offline.rewriting import Rewriter


@dataclass(frozen=True)
class Bound:
    """All of a snapshot but the time at which it is taken."""

    css: SafeString
    masthead: SafeString
    tabs: SafeString
    pages: SafeString
    sponsors: SafeString
    names: SafeString


def bound(home: Place, contents: Contents) -> Bound:
    pages = gathered(contents)
    tabs: defaultdict[Place, list[Page]] = defaultdict(list)
    for page in contents.tabs:
        tabs[page.place].append(page)
    numbers = {place: number for number, place in enumerate(tabs)}
    anchors = {page.path: _anchor(page, numbers[page.place]) for page, _ in pages}
    rewriter = Rewriter(anchors, assets.styles().ids)
    sponsors = heading.details_of(home).sponsors

    def part(template: str, place: Place) -> SafeString:
        return rewriter.rewritten(render_to_string(template, _heading(place, home)), place, "")

    def above(page: Page) -> list[SafeString]:
        own, title = tabs[page.place], say(title_of(page.place))
        if page.place == home:
            return [element("h2", {"class": "page-title"}, say(page.title))] if page.title else []
        if not page.title:
            return [element("a", {"class": "up", "href": f"#{anchors[own[0].path]}"}, title)]
        if page is own[0]:
            return [part("offline/division.html", page.place), _links(own, anchors, page)]
        return [element("h2", {"class": "division-title"}, title), _links(own, anchors, page)]

    def section(page: Page, content: str) -> SafeString:
        place = page.place
        attributes = {
            "id": anchors[page.path],
            "class": "page" if page.title else "page further",
            "data-look": numbers[place],
        }
        children = [*above(page), rewriter.rewritten(content, place, page.path)]
        if page is tabs[place][0] and heading.details_of(place).sponsors != sponsors:
            children.append(part("heading/sponsors.html", place))
        return element("section", attributes, *children)

    parts = {
        "masthead": part("offline/masthead.html", home),
        "tabs": _links(tabs[home], anchors, None),
        "pages": joined(section(page, content) for page, content in pages),
        "sponsors": part("heading/sponsors.html", home),
        "names": json_script(names_in(contents.tabs[0], anchors), "names"),
    }
    css = [
        assets.styles().css,
        *_looks(list(tabs)),
        _current_tab([anchors[page.path] for page in tabs[home]]),
        rewriter.pictures.styles(),
    ]
    return Bound(css=SafeString("".join(css)), **parts)


def _anchor(page: Page, number: int) -> str:
    """After its address, but with no place's id: the file does not open the live pages."""
    steps = page.path.removeprefix(page.place.get_absolute_url()).split("/")
    return "-".join(filter(None, ["page", str(number or ""), *steps]))


def _heading(place: Place, home: Place) -> Context:
    """A division's leaves out whatever its event has said above it."""
    logo, facts = heading.logo_holder(place), heading.facts_of(place)
    notice, is_home = heading.details_of(place).notice, place == home
    said = [] if is_home else list(map(say, heading.facts_of(home)))
    is_new_notice = is_home or notice != heading.details_of(home).notice
    return {
        "place": place,
        "title": title_of(place),
        "event_title": title_of(place.event) if place.shown_event else None,
        "format_title": format_title(place) if isinstance(place, Division) else None,
        "logo_url": logo.logo_url if is_home or logo == place else "",
        "heading_facts": [fact for fact in facts if say(fact) not in said],
        "notice_lines": notice.splitlines() if is_new_notice else [],
    }


def _links(tabs: Sequence[Page], anchors: Mapping[str, str], current: Page | None) -> SafeString:
    links = (
        element(
            "a",
            {"href": f"#{anchors[tab.path]}", "aria-current": "page" if tab is current else ""},
            say(tab.title),
        )
        for tab in tabs
    )
    classes, label = "views pan" if current else "tabs pan", say(title_of(tabs[0].place))
    return element("nav", {"class": classes, "aria-label": label}, *links)


def _looks(places: Sequence[Place]) -> Iterator[str]:
    """A division with a look of its own gives it to the whole window, while it is shown."""
    numbers: defaultdict[Look, list[int]] = defaultdict(list)
    for number, place in enumerate(places):
        numbers[heading.details_of(place).look].append(number)
    for look, own in numbers.items():
        css = stylesheet.for_a_page(look.theme, look.colour)
        pages = ",".join(f'[data-look="{number}"]:target' for number in own)
        yield css if 0 in own else css.replace(":root", f":root:has({pages})")


def _current_tab(anchors: Sequence[str]) -> str:
    """Only a selector can tell which page is shown, since scripts may be off."""
    links = (f'main:has(#{anchor}:target) .tabs [href="#{anchor}"]' for anchor in anchors)
    return ",".join(links) + "{border-color:var(--accent);color:var(--ink)}\n"
