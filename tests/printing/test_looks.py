from dataclasses import replace

import pytest
from PIL import ImageStat

from tests.pictures import opened
from tests.playing import begin, half_played
from tests.reading_paper import HEADING, assert_tidy, named, pdf_pages, qr_codes, sheets
from tests.sweeps import sweep
from tournaments.engine.settings.look import THEMES, Look
from tournaments.printing.jobs.links import links_in
from tournaments.printing.layout.sheet import Artwork

SPONSORS = tuple(Artwork(f"sponsor {n}", shape) for n, shape in enumerate([1, 3, 12, 0.5, 2, 4]))


@pytest.mark.parametrize("theme", THEMES)
def test_64_names_keep_to_one_sheet_in_any_theme_with_six_sponsors(theme):
    masthead = replace(HEADING, look=Look(theme), notice="", sponsors=SPONSORS)
    (sheet,) = sheets(half_played(begin(named(64))), masthead, document="bracket-only")
    assert_tidy(sheet)
    shown = [image for image in sheet.images if image.box.y >= sheet.body.bottom]
    assert tuple(image.artwork for image in shown) == SPONSORS
    for image in shown:
        assert image.box.width / image.box.height == pytest.approx(image.artwork.shape)


def test_an_address_is_a_link_on_each_line_that_it_takes():
    long = "https://example.org/" + "spring-open/" * 20
    notice = f"See example.org/a, or example.org/ab.\n{long}"
    (sheet,) = sheets(begin(4), replace(HEADING, notice=notice, links=links_in(notice)))
    (first, one), (second, other), *rest = sheet.links
    assert (one[-14:], other[-15:]) == ("/example.org/a", "/example.org/ab")
    assert first.right < second.x
    assert len({box.y for box, _ in rest}) == len(rest) > 1
    assert {address for _, address in rest} == {long}


def test_only_an_address_becomes_a_link(cup, client):
    t = cup(4)
    notice = 'https://example.org/?a=1&b=2 javascript:alert(1) <a href="x">y</a>'
    t.call("patch", "", {"details": {"notice": notice}})
    page = client.get(t.url + "print.html").text
    assert page.count("<a ") == 1
    assert '<a href="https://example.org/?a=1&amp;b=2"' in page


@pytest.mark.usefixtures("pango")
class TestAsFiles:
    @pytest.mark.parametrize("theme", sweep(THEMES, quick=["fete", "gala"]))
    def test_paper_is_white_and_its_code_can_be_scanned(self, cup, client, theme):
        t = cup(8)
        t.call("patch", "", {"look": {"theme": theme}, "details": {"notice": "At example.org/a"}})
        (page,) = pdf_pages(client.get(t.url + "print.pdf"))
        assert ImageStat.Stat(page.to_image(50).original.convert("L")).mean[0] > 0.93 * 255
        assert qr_codes(page) == [f"http://testserver{t.url}"]
        assert [link["uri"].split("//")[1] for link in page.hyperlinks] == ["example.org/a"]

    def test_a_draft_has_a_picture_in_any_shape(self, db, client):
        answer = client.post("/draft.png?shape=post", {"names": "🇰🇷 Otter\nHeron\nFox"})
        assert opened(answer.content).size == (1080, 1350)

    def test_a_flag_is_in_a_pdf_once_however_often_it_is_shown(self, cup, client):
        t = cup([{"name": f"P{n}", "flag": "KR"} for n in range(8)])
        (page,) = pdf_pages(client.get(t.url + "print.pdf?document=bracket-only"))
        assert len(page.images) == 8
        assert len({image["stream"].objid for image in page.images}) == 1

    @pytest.mark.parametrize(("shape", "size"), [("slide", (1920, 1080)), ("post", (1080, 1350))])
    def test_a_picture_has_its_size_and_its_ground_to_the_edges(self, cup, client, shape, size):
        t = cup(5)
        t.call("patch", "", {"look": {"theme": "floodlit"}})
        picture = opened(client.get(f"{t.url}print.png?shape={shape}").content).convert("L")
        assert picture.size == size
        corners = [(x, y) for x in (0, size[0] - 1) for y in (0, size[1] - 1)]
        assert max(map(picture.getpixel, corners)) < 40
