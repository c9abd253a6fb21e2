"""The shapes in which a picture can be posted."""

from enum import StrEnum


class PictureShape(StrEnum):
    CHAT = "chat"  # as narrow as its names allow
    SLIDE = "slide"  # 16:9
    POST = "post"  # 4:5
