"""Names in plain Latin letters, for a file that takes no others."""

import re
import unicodedata

from tournaments.engine.language.text import final_consonant, searchable

# The Revised Romanization, in Unicode's order. In a name, no syllable changes the next one's sound.
_INITIALS = "g,kk,n,d,tt,r,m,b,pp,s,ss,,j,jj,ch,k,t,p,h"
_VOWELS = "a,ae,ya,yae,eo,e,yeo,ye,o,wa,wae,oe,yo,u,wo,we,wi,yu,eu,ui,i"
_FINALS = ",k,k,k,n,n,n,t,l,k,m,l,l,l,p,l,m,p,p,t,t,ng,t,t,k,t,p,t"
# Where passports mostly differ from those rules.
_SURNAMES = {
    **{"김": "Kim", "이": "Lee", "박": "Park", "최": "Choi", "정": "Jung", "강": "Kang"},
    **{"조": "Cho", "윤": "Yoon", "임": "Lim", "오": "Oh", "신": "Shin", "권": "Kwon"},
    **{"안": "Ahn", "유": "Yoo", "고": "Ko", "문": "Moon", "노": "Noh", "우": "Woo"},
}
_KOREAN_NAME = re.compile("(남궁|황보|제갈|선우|독고|사공|서문|[가-힣])([가-힣]{1,3})")


def in_latin(text: str) -> str:
    """Hangul is spelled out and accents go. Other scripts stay, since they have no one reading."""
    return "".join(map(_letter, unicodedata.normalize("NFKC", text)))


def _letter(char: str) -> str:
    if "가" <= char <= "힣":
        initial, vowel = divmod((ord(char) - ord("가")) // 28, 21)
        parts = (_INITIALS, initial), (_VOWELS, vowel), (_FINALS, final_consonant(char))
        return "".join(letters.split(",")[index] for letters, index in parts)
    plain = searchable(char)
    if char.isascii() or not plain.isascii():
        return char
    return plain.capitalize() if char.isupper() else plain


def korean_name(name: str) -> tuple[str, str] | None:
    """The surname and the given name of 김철수: Kim and Cheolsu. None for any other text."""
    found = _KOREAN_NAME.fullmatch(name.replace(" ", ""))
    if found is None:
        return None
    surname = _SURNAMES.get(found[1]) or in_latin(found[1]).capitalize()
    return surname, in_latin(found[2]).capitalize()
