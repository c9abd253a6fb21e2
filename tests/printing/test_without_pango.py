"""Where WeasyPrint cannot load, the computer's own browser makes the PDFs."""

import sys

import pypdfium2
import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ImageChops, ImageFilter

from tests.conftest import lacking
from tests.events import division
from tests.pictures import opened, png
from tests.reading_paper import pdf_pages, qr_codes
from tournaments.printing.jobs import bundle_pdf
from tournaments.printing.pdf import rendering
from tournaments.runtime import chromium

NAMES = [
    "김민수",
    "</svg><script>",
    '<img src="x">',
    "Dvořák",
    "한빛고등학교 배드민턴부",
    "Griffin",
]


@pytest.fixture
def lose_pango(new_pdf_worker, tmp_path, monkeypatch):
    """Like a stock Windows, the computer then has no Noto font of its own either."""

    def lose():
        (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('no libpango')")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        latin_only = "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir></fontconfig>"
        (tmp_path / "fonts.conf").write_text(latin_only)
        monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
        rendering.worker.stop()
        cache.clear()

    return lose


@pytest.fixture
def browser():
    if not chromium.installed():
        lacking("Chromium")


def ink(data):
    picture = pypdfium2.PdfDocument(data)[0].render(scale=2).to_pil().convert("L")
    return picture.point(lambda grey: 255 if grey < 150 else 0).crop((0, 0, 1180, 1180))


def strays(some, other):
    """How many dots of ink have none near them on the other sheet."""
    return ImageChops.subtract(some, other.filter(ImageFilter.MaxFilter(5))).histogram()[255]


@pytest.mark.exhaustive
def test_the_browsers_sheet_is_weasyprints(pango, browser, cup, client, lose_pango):
    t = cup(NAMES)
    t.play_all()
    t.browser().post(t.url + "logo/save", {"file": SimpleUploadedFile("a.png", png())})
    reference = client.get(t.url + "print.pdf").content
    lose_pango()
    response = client.get(t.url + "print.pdf")
    assert response.content != reference
    (page,) = pdf_pages(response)
    text = "".join(char["text"] for char in page.chars).replace(" ", "")
    assert [name for name in NAMES if name.replace(" ", "") not in text] == []
    assert qr_codes(page) == [f"http://testserver{t.url}"]
    ours, theirs = ink(reference), ink(response.content)
    assert strays(ours, theirs) + strays(theirs, ours) < ours.histogram()[255] / 200

    picture = opened(client.get(t.url + "print.png").content)
    assert (picture.format, picture.width >= 1440) == ("PNG", True)
    t.call("patch", "", {"look": {"theme": "floodlit"}})
    slide = opened(client.get(t.url + "print.png?shape=slide").content).convert("L")
    assert (slide.size, slide.getpixel((1919, 1079)) < 40) == ((1920, 1080), True)
    (sheet,) = pdf_pages(client.get(t.url + "print.pdf?paper=a3"))
    assert (sheet.width, sheet.height) == pytest.approx((1191, 842), abs=1.5)


def test_names_that_would_print_as_boxes_are_found(browser, db, lose_pango):
    lose_pango()
    # DejaVu has Polish and Georgian letters, and no Thai or Devanagari.
    names = ["Łukasz", "김민수", "ก้อง", "ნინო", "कमल", "Odd \U0010fffd"]
    assert rendering.unprintable(names) == ["ก้อง", "कमल", "Odd \U0010fffd"]


@pytest.mark.exhaustive
def test_a_pack_keeps_each_sheets_way_up(pango, browser, day, client, lose_pango):
    made = day(*(division(name, [f"{name} {n}" for n in range(4)]) for name in "ABCDEF"))
    address = made.scheduled().url + "print.pdf"

    def ways_up():
        return [page.width > page.height for page in pdf_pages(client.get(address))]

    reference = ways_up()
    assert (len(reference) > 10, set(reference)) == (True, {True, False})
    lose_pango()
    bundle_pdf.made.clear()
    assert ways_up() == reference


@pytest.mark.exhaustive
def test_each_sheet_of_a_pack_has_its_own_logo(pango, browser, day, client, lose_pango):
    made = day(*(division(name, 2) for name in "ABCD"))
    colours = [(255, 0, 0), (0, 0, 255), None, (255, 0, 0)]
    for index, colour in enumerate(colours):
        if colour:
            logo = SimpleUploadedFile("a.png", png(colour))
            made.browser().post(made.cup(index).url + "logo/save", {"file": logo})

    def colour_on(page):
        for logo in page.images:
            middle = (logo["x0"] + logo["x1"]) / 2, (logo["top"] + logo["bottom"]) / 2
            return page.to_image(72).original.getpixel(tuple(map(int, middle)))
        return None

    def printed():
        bundle_pdf.made.clear()
        return list(map(colour_on, pdf_pages(client.get(made.url + "print.pdf?document=draws"))))

    assert printed() == colours
    lose_pango()
    assert printed() == colours


@pytest.mark.parametrize("program", ["no-such-browser", sys.executable])
def test_with_no_browser_that_prints_the_print_page_opens(
    cup, client, lose_pango, monkeypatch, program
):
    lose_pango()
    monkeypatch.setenv("DAEJIN_CHROMIUM", program)
    url = cup(NAMES).url
    page = client.get(url + "print.pdf?paper=a3", follow=True).text
    assert all(
        text in page for text in ("김민수", "a3-landscape", "Chrome or Edge", "data-at-once")
    )
    assert "data-at-once" not in client.get(url + "print.png", follow=True).text


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    "script",
    ["printf %s '%PDF %%EOF' > sheets.pdf; exec sleep 600", "(sleep 1; echo %%EOF > sheets.pdf) &"],
    ids=["it never ends", "it ends before it has printed"],
)
def test_the_file_says_when_a_browser_is_done(tmp_path, monkeypatch, script):
    program = tmp_path / "browser"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o700)
    monkeypatch.chdir(tmp_path)
    assert b"%%EOF" in chromium.print_to_pdf(str(program), tmp_path / "sheets.html", tmp_path, 60)


def test_edge_is_found_where_windows_keeps_it(tmp_path, monkeypatch):
    edge = tmp_path / "Microsoft/Edge/Application/msedge.exe"
    edge.parent.mkdir(parents=True)
    edge.touch(mode=0o700)
    monkeypatch.delenv("DAEJIN_CHROMIUM", raising=False)
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    assert str(edge) in chromium.installed()
