"""Picture files, as people upload them."""

import io

from PIL import Image


def saved(picture, format="PNG", **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def png(colour="navy", size=(120, 80)):
    return saved(Image.new("RGB", size, colour))


def opened(data):
    return Image.open(io.BytesIO(data))
