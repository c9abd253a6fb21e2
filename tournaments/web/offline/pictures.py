"""A snapshot's logos, badges and flags. Each is in the file once, however often it is shown."""

import io
import re
from base64 import b64encode
from collections import defaultdict

from PIL import Image

from tournaments.engine import limits
from tournaments.files.pictures.logo import Logo
from tournaments.models import Place
from tournaments.runtime.cache import Cache
from tournaments.services.storage import logos

# A place's own logo has its name in the query.
_NAME = re.compile(r"([\w-]+)(?:\.png)?$")
# Stored pictures are for posters. These are three times the size that a page shows.
_LOGO, _BADGE = (420, 156), (72, 72)

_small = Cache[str](16 * limits.MEGABYTE, len)


class Pictures:
    def __init__(self) -> None:
        self._classes: dict[str, str] = {}  # by name
        self._names: defaultdict[Place, list[str]] = defaultdict(list)
        self._sizes: dict[str, tuple[int, int]] = {}

    def class_for(self, address: str, place: Place, *, is_a_badge: bool) -> str:
        """The class that makes an image show the picture which this place has at the address."""
        (name,) = _NAME.findall(address)
        if name not in self._classes:
            self._classes[name] = f"picture-{len(self._classes)}"
            self._names[place].append(name)
        self._sizes[name] = self._sizes.get(name, _BADGE) if is_a_badge else _LOGO
        return self._classes[name]

    def styles(self) -> str:
        return "".join(
            f'.{self._classes[name]}{{content:url("{_data_address(logo, self._sizes[name])}")}}\n'
            for place, names in self._names.items()
            for name, logo in sorted(logos.named(place, names).items())
        )


def _data_address(logo: Logo, size: tuple[int, int]) -> str:
    def shrunk(_previous: str | None) -> str:
        picture, file = Image.open(io.BytesIO(logo.png)), io.BytesIO()
        picture.thumbnail(size)
        picture.save(file, "WEBP", quality=85)
        return f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}"

    return _small.fetch((logo.digest, size), None, shrunk)
