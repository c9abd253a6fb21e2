from importlib.metadata import requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.environment import CONSTRAINTS, ROOT


def listed_in(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if line[:1].isalpha()]


def applies(requirement, extras=()):
    marker = requirement.marker
    return not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras))


def test_every_package_that_is_needed_has_a_pin_in_its_range():
    pins = {pin.name: pin.specifier for pin in listed_in(CONSTRAINTS) if applies(pin)}
    needed = [*listed_in(ROOT / "requirements.txt"), *listed_in(ROOT / "requirements-dev.txt")]
    needed = list(filter(applies, needed))
    for requirement in needed:
        (pin,) = pins[canonicalize_name(requirement.name)]
        assert pin.operator == "=="
        assert pin.version in requirement.specifier, requirement
        its_own = map(Requirement, requires(requirement.name) or ())
        needed += [
            each for each in its_own if applies(each, requirement.extras) and each not in needed
        ]
