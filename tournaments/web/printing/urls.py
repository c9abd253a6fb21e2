from django.urls import path, re_path

from tournaments.web.printing import glyphs, picture, views

_KIND = f"(?P<kind>{'|'.join(views.KINDS)})"

division = [
    path("print/", views.print_page, name="print"),
    re_path(rf"^print\.{_KIND}$", views.document, name="document"),
    path("picture/", picture.of_a_tournament, name="picture"),
]

site = [
    path("blank/", views.print_page_of_a_blank, name="blank_print_page"),
    re_path(rf"^blank\.{_KIND}$", views.blank_bracket, name="blank"),
    re_path(rf"^draft\.{_KIND}$", views.draft, name="draft_document"),
    path("draft/glyphs", glyphs.missing_in_a_draft, name="draft_glyphs"),
    path("draft/picture/", picture.of_a_draft, name="draft_picture"),
    path("draft/print/", views.print_page_of_a_draft, name="draft_print_page"),
    path("print-font.otf", views.print_font, name="print_font"),
]
both = [
    path("print/glyphs", glyphs.missing_glyphs, name="missing_glyphs"),
    path("print/progress", views.progress, name="print_progress"),
]
