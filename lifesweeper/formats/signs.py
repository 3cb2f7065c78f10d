"""What game codes and puzzle codes share: bits as signs that people can read aloud, type and paste."""

import unicodedata

from lifesweeper.core.life_rule import LifeRule, parse_life_rule
from lifesweeper.formats.pasted import tidy

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
SIGN_BITS, LIFE_RULE_BITS = 5, 17
_LOOKALIKES = str.maketrans("OIL", "011")
_AROUND = "\"'`.,<>()"


def as_bits(number: int, count: int) -> str:
    return f"{number:0{count}b}"


def bits_of_signs(signs: str) -> str:
    return "".join(as_bits(ALPHABET.index(sign), SIGN_BITS) for sign in signs)


def signs_of_bits(bits: str) -> str:
    return "".join(ALPHABET[int(part, 2)] for part in _cut(bits, SIGN_BITS))


def in_groups(signs: str) -> str:
    return "-".join(_cut(signs, 4))


def unmistakable(text: str) -> str:
    """Tidy and in capitals, with the digit for each letter that looks like one."""
    return unicodedata.normalize("NFKC", tidy(text)).upper().translate(_LOOKALIKES)


def bare_signs(text: str) -> str:
    """A code as it was typed or pasted, without its spaces, dashes and quotes."""
    return "".join(sign for sign in unmistakable(text) if not separates(sign)).strip(_AROUND)


def separates(sign: str) -> bool:
    """Whether it is a space, a dash, or a sign that doesn't show."""
    return sign.isspace() or sign == "_" or unicodedata.category(sign) in ("Pd", "Cf")


def life_rule_to_bits(text: str) -> int:
    rule = parse_life_rule(text)
    return sum(1 << count for count in rule.survives) + sum(1 << 8 + count for count in rule.born)


def life_rule_from_bits(bits: int) -> str:
    born = frozenset(count for count in range(1, 9) if bits >> 8 + count & 1)
    return str(LifeRule(born, frozenset(count for count in range(9) if bits >> count & 1)))


def _cut(text: str, size: int) -> list[str]:
    return [text[start : start + size] for start in range(0, len(text), size)]
