import io

import pytest
from PIL import Image

from tests.reading_paper import overlapping, pdf_pages, qr_codes
from tournaments.layout.shapes import Box
from tournaments.models import Tournament
from tournaments.printing import pdf

NAMES = [
    "김민수",
    "<script>",
    "{{ x }}",
    '"',
    "Łukasz Dvořák",
    "서울특별시립한빛고등학교 배드민턴부",
    "Griffin",
]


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
        assert "--lan" in browser.get(t.url + "print/", headers={"Host": "localhost"}).text

    def test_a_slips_code_opens_its_match_and_carries_no_key(self, cup, client):
        t = cup(4)
        (page,) = pdf_pages(t.browser().get(t.url + "print.pdf?document=slips"))
        codes = sorted(qr_codes(page))
        assert codes == [
            f"http://testserver{t.url}matches/main-{key}/" for key in ("1-1", "1-2", "2-1")
        ]
        assert "score0" in t.browser("scorer").get(codes[0]).text
        assert "score0" not in client.get(codes[0]).text

    def test_a_picture(self, cup, client):
        picture = Image.open(io.BytesIO(client.get(cup(4).url + "print.png").content))
        assert (picture.format, round(picture.width / picture.height, 2)) == ("PNG", 1.41)

    def test_a_blank_bracket_stores_nothing(self, db, client):
        (page,) = pdf_pages(client.get("/blank.pdf?entrants=6"))
        assert "Winner of 4" in page.extract_text()
        assert not Tournament.objects.exists()

    def test_names_that_no_font_has_are_pointed_out(self, cup, client):
        warning = client.get(cup(["Dvořák", "Odd \U0010fffd"]).url + "print/glyphs").text
        assert "Odd" in warning
        assert "Dvořák" not in warning


def test_without_pango_the_browser_prints(cup, client, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('no libpango')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    response = client.get(cup(NAMES).url + "print.pdf?paper=a3", follow=True)
    assert all(text in response.text for text in ("김민수", "a3-landscape", "brew install pango"))


def test_a_pdf_is_rendered_once_for_each_revision(cup, client, monkeypatch):
    rendered = []
    monkeypatch.setattr(
        pdf, "_render", lambda html, kind: rendered.append(html) or pdf.Pdf(b"", "")
    )
    t = cup(4)
    for _ in range(2):
        client.get(t.url + "print.pdf")
    t.win(1)
    client.get(t.url + "print.pdf")
    assert len(rendered) == 2


def test_the_time_is_the_events_own(cup, client):
    t = cup(2)
    Tournament.objects.update(time_zone="Asia/Seoul", changed_at="2026-05-01T16:30:00Z")
    assert "Last change 2026-05-02 01:30 KST" in client.get(t.url + "print.html").text


@pytest.mark.parametrize("query", ["entrants=1", "entrants=999999", "entrants=x", "paper=b5"])
def test_impossible_blank_brackets(db, client, query):
    assert client.get(f"/blank.pdf?{query}").status_code == 422
