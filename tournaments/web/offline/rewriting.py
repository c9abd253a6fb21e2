"""Making a page's HTML fit to stand among the others in one file, with no server behind it."""

from collections.abc import Container, Mapping
from urllib.parse import urljoin

from django.utils.safestring import SafeString
from lxml import etree, html
from lxml.html import HtmlElement

from tournaments.models import Place
from tournaments.web.offline.pictures import Pictures

# Whatever needs the server, a script or the present moment: a call to court is an alert.
_LIVE = (
    ".//script | .//form | .//button | .//*[@hidden or @data-live-only]"
    " | .//*[@role='timer' or @role='alert']"
)
_FOR_SCRIPTS = "data-labels", "data-place", "data-round", "data-search", "loading"


class Rewriter:
    def __init__(self, anchors: Mapping[str, str], styled_ids: Container[str]) -> None:
        self.anchors = anchors  # by path
        self.styled_ids = styled_ids
        self.pictures = Pictures()

    def rewritten(self, content: str, place: Place, path: str) -> SafeString:
        parser = html.HTMLParser(huge_tree=True)
        root = html.document_fromstring(f"<body><div>{content}</div>", parser).body[0]
        for element in root.xpath(_LIVE):
            element.drop_tree()
        for link in root.xpath(".//a[@href]"):
            self._relink(link, path)
        for navigation in root.xpath(".//nav[count(.//a) < 2]"):
            navigation.drop_tree()
        for image in root.iter("img"):
            is_a_badge = "flag" in image.classes
            image.classes.add(
                self.pictures.class_for(image.get("src"), place, is_a_badge=is_a_badge)
            )
            image.set("src", "data:,")
        self._rename_ids(root, self.anchors.get(path, ""))
        etree.strip_attributes(root, *_FOR_SCRIPTS)
        return SafeString(html.tostring(root, encoding="unicode"))

    def _relink(self, link: HtmlElement, path: str) -> None:
        address = link.get("href")
        if address.startswith(("https://", "http://", "mailto:")):
            link.set("rel", "nofollow noreferrer")  # from the organiser's notice
            return
        target, _, fragment = address.partition("#")
        anchor = self.anchors.get(target if target.startswith("/") else urljoin(path, target))
        if anchor:
            link.set("href", f"#{anchor}--{fragment}" if fragment else f"#{anchor}")
        elif "button" in link.classes or link.getparent().tag == "nav":
            link.drop_tree()
        else:
            del link.attrib["href"]  # which leaves plain text that keeps its layout

    def _rename_ids(self, root: HtmlElement, anchor: str) -> None:
        """Many pages have the same ids. Styles get a class, and links an id that names the page."""
        for element in root.xpath(".//*[@id]"):
            id = element.attrib.pop("id")
            if id in self.styled_ids:
                element.classes.add(f"id-{id}")
            if anchor and element.tag == "section":
                element.set("id", f"{anchor}--{id}")
