import io

import pdfplumber
import pytest
from django.utils import timezone
from PIL import Image

from tests.playing import begin
from tests.reading_paper import named, overlapping, pdf_pages, qr_codes, sheets
from tournaments.models import Division, Event
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.typeface import MM_PER_POINT
from tournaments.printing.pdf import rendering
from tournaments.printing.pdf.html import order_for

NAMES = [
    "김민수",
    "<script>",
    "{{ x }}",
    '"',
    "Łukasz Dvořák",
    "서울특별시립한빛고등학교 배드민턴부",
    "Griffin",
]


def picture_of(response):
    picture = Image.open(io.BytesIO(response.content))
    assert picture.format == "PNG"
    return picture


@pytest.mark.usefixtures("pango")
class TestWithPango:
    def test_names_read_back_and_never_overlap(self, cup, client):
        t = cup(
            [*NAMES, *(f"Maximiliane Featherstonehaugh {n}" for n in range(9))],
            fixed_seeds=2,
            draw_code="봄-7",
        )
        t.play_all()
        (page,) = pdf_pages(client.get(t.url + "print.pdf"))
        text = "".join(char["text"] for char in page.chars).replace(" ", "")
        for expected in [*NAMES, "Spring Cup", "Page 1 of 1", "Draw code 봄-7"]:
            assert expected.replace(" ", "") in text
        glyphs = [(c["text"], Box(c["x0"], c["top"], c["width"], c["height"])) for c in page.chars]
        assert overlapping(glyphs, slack=0.8) == []

    @pytest.mark.parametrize(("paper", "size"), [("a3", (1191, 842)), ("letter", (792, 612))])
    def test_paper(self, cup, client, paper, size):
        (page,) = pdf_pages(client.get(cup(4).url + f"print.pdf?paper={paper}"))
        assert (round(page.width), round(page.height)) == size

    def test_the_qr_code_opens_the_public_page(self, cup):
        t = cup(4)
        browser = t.browser()
        (page,) = pdf_pages(browser.get(t.url + "print.pdf", headers={"Host": "hall.example:8000"}))
        assert qr_codes(page) == [f"http://hall.example:8000{t.url}"]
        (page,) = pdf_pages(browser.get(t.url + "print.pdf", headers={"Host": "localhost"}))
        assert qr_codes(page) == []
        assert "Let phones in" in browser.get(t.url + "print/", headers={"Host": "localhost"}).text

    def test_a_slips_code_opens_its_match_and_carries_no_key(self, cup, client):
        t = cup(4)
        (page,) = pdf_pages(t.browser().get(t.url + "print.pdf?document=slips"))
        codes = sorted(qr_codes(page))
        assert codes == [
            f"http://testserver{t.url}matches/main-{key}/" for key in ("1-1", "1-2", "2-1")
        ]
        assert "score0" in t.browser("scorer").get(codes[0]).text
        assert "score0" not in client.get(codes[0]).text

    def test_a_brackets_picture_is_as_tall_as_the_bracket(self, cup, client):
        small, large = (picture_of(client.get(cup(n).url + "print.png")) for n in (4, 37))
        assert small.width == large.width == pytest.approx(1440, abs=2)
        assert large.height > 2 * small.height

    def test_another_documents_picture_is_of_its_sheets(self, cup, client):
        picture = picture_of(client.get(cup(4).url + "print.png?document=prizes"))
        assert round(picture.height / picture.width, 2) == 1.41

    @pytest.mark.parametrize("kind", ["pdf", "png"])
    def test_a_file_has_no_content_policy_for_safaris_viewer_to_apply(self, cup, client, kind):
        url = cup(4).url + "print."
        assert "Content-Security-Policy" not in client.get(url + kind)
        assert "Content-Security-Policy" in client.get(url + "html")

    def test_in_a_pyramid_hangul_stands_upright_and_latin_lies_down(self, cup, client):
        names = ["김민수", "Zyx", *(f"Player {n}" for n in range(38))]
        page, _ = pdf_pages(client.get(cup(names).url + "print.pdf?style=pyramid"))
        for name, is_upright in (("김민수", True), ("Zyx", False)):
            at = [char["text"] for char in page.chars].index(name[0])
            chars = page.chars[at : at + 3]
            assert "".join(char["text"] for char in chars) == name
            assert [char["upright"] for char in chars] == [is_upright] * 3
            assert len({round(char["x0"]) for char in chars}) == 1
            assert chars[0]["top"] < chars[1]["top"] < chars[2]["top"]

    def test_each_text_is_printed_where_the_layout_put_it(self):
        (sheet,) = sheets(begin(named(11, "latin")), document="bracket-only", style=Style.TWO_SIDED)
        data = rendering.cached_pdf("placed", lambda: order_for([sheet], "a4", "")).data
        (page,) = pdfplumber.open(io.BytesIO(data)).pages
        middles = [
            (
                c["text"],
                (c["x0"] + c["x1"]) / 2 * MM_PER_POINT,
                (c["top"] + c["bottom"]) / 2 * MM_PER_POINT,
            )
            for c in page.chars
        ]
        for text in sheet.texts:
            box = text.box
            inside = [
                char for char, x, y in middles if box.x < x < box.right and box.y < y < box.bottom
            ]
            assert "".join(inside) == "".join(text.fit.lines)

    def test_a_blank_bracket_stores_nothing(self, db, client):
        (page,) = pdf_pages(client.get("/blank.pdf?entrants=6"))
        assert "Winner of 4" in page.extract_text()
        assert not Division.objects.exists()

    def test_names_that_no_font_has_are_pointed_out(self, cup, client):
        warning = client.get(cup(["Dvořák", "Odd \U0010fffd"]).url + "print/glyphs").text
        assert "Odd" in warning
        assert "Dvořák" not in warning


def test_a_pdf_is_rendered_once_for_each_revision(cup, client, monkeypatch):
    rendered = []
    monkeypatch.setattr(
        rendering, "_render", lambda order, kind: rendered.append(order) or rendering.Pdf(b"", "")
    )
    t = cup(4)
    for _ in range(2):
        client.get(t.url + "print.pdf")
    t.win(1)
    client.get(t.url + "print.pdf")
    assert len(rendered) == 2


def test_the_time_is_the_events_own(cup, client):
    t = cup(2)
    Division.objects.update(time_zone="Asia/Seoul", changed_at="2026-05-01T16:30:00Z")
    Event.objects.update(time_zone="Asia/Seoul", recorded_at=timezone.now(), revision=9)
    assert "Last change 2026-05-02 01:30 KST" in client.get(t.url + "print.html").text


@pytest.mark.parametrize(
    "query",
    [
        "entrants=1",
        "entrants=999999",
        "entrants=x",
        "paper=b5",
        "style=round",
        "size=7",
        "sheets=0",
        "sheets=3-2",
        "sheets=a",
        "sheets=2",
    ],
)
def test_impossible_blank_brackets(db, client, query):
    assert client.get(f"/blank.pdf?{query}").status_code == 422
