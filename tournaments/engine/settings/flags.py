"""Flags, by their ISO 3166 codes and by their emoji."""

import re

from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.text import clean

_COUNTRIES = """
AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT
BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH
ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT
HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS
LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI
NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG
SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG
UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW
"""
# Kosovo, and the three nations of Britain that have an emoji, play under flags of their own.
FLAGS = frozenset((*_COUNTRIES.split(), "XK", "GB-ENG", "GB-SCT", "GB-WLS"))

_FIRST_LETTER, _FIRST_TAG = 0x1F1E6, 0xE0000
_EMOJI = re.compile("[\U0001f1e6-\U0001f1ff]{2}|\U0001f3f4[\U000e0061-\U000e007a]+\U000e007f")


def emoji_of(flag: str) -> str:
    if "-" not in flag:
        return "".join(chr(_FIRST_LETTER + ord(letter) - ord("A")) for letter in flag)
    tags = "".join(chr(_FIRST_TAG + ord(letter)) for letter in flag.replace("-", "").lower())
    return f"\U0001f3f4{tags}\U000e007f"


_BY_EMOJI = {emoji_of(flag): flag for flag in FLAGS}


@about("flag")
def checked_flag(typed: str) -> str:
    flag = clean(typed).upper()
    if flag and flag not in FLAGS:
        raise Refused(
            "“{flag}” is not a country’s code. Give its two letters in ISO 3166, such as KR or GB.",
            flag=flag[:20],
        )
    return flag


def check_picture_name(name: str) -> None:
    """It becomes part of an address."""
    if name not in FLAGS and not re.fullmatch("[0-9a-f]{16}", name):
        raise Refused("“{name}” is not the name of a picture.", name=clean(name[:20]))


def split_flag(name: str) -> tuple[str, str]:
    """The flag whose emoji starts a name, and the name without it.

    A pair of two countries keeps both in its name, and so does a name that is only a flag.
    """
    found = _EMOJI.match(clean(name))
    if not found or found[0] not in _BY_EMOJI or len(set(_EMOJI.findall(name))) > 1:
        return "", name
    rest = clean(re.sub(f"{found[0]}\ufe0f?", " ", name))
    return (_BY_EMOJI[found[0]], rest) if rest else ("", name)
