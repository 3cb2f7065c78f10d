"""The invite, `ADDRESS:PORT/CODE`, which is all that a guest needs."""

import ipaddress
import re
import secrets
from dataclasses import dataclass

from lifesweeper.coop.reasons import CoopError
from lifesweeper.formats.pasted import LINK, excerpt, plain_signs
from lifesweeper.language import tr

DEFAULT_PORT = 23323  # after B3/S23, and below the ports that systems hand out by themselves
LAST_PORT = 65_535
LONGEST_CODE = 64

_SIGNS = "0123456789abcdefghjkmnpqrstvwxyz"  # no i, l or o, which are misread, and no u
_CODE_LENGTH = 16  # 80 bits
_MISREAD = str.maketrans("ilo", "110", "-")
_FORM = re.compile(
    r"""(?<![\w.@/-]) (?P<scheme>[a-z]++://)?
    (?P<host> \[[0-9a-f:.]++\] | [0-9]++(?:\.\ ?[0-9]++){3} | [\w.@-]++ )
    (?:\ *+:\ *+(?P<port>[0-9]{1,9}+))?
    (?: \ *+/\s*+(?P<code>[0-9a-z-]++) (?![^\W_]|[/.?\#=_][^\W_]|:[0-9]) | (?<=[0-9])(?!\w|[.:/]\w) )""",
    re.VERBOSE,
)
_NEXT_GROUP = re.compile(r"(\s++)([0-9a-z-]++)(?!\w|[.:/]\w)")
_LABEL = re.compile(r"\W*+(?:invite|(?:lifesweeper )?join)?\W*+")
_NUMERIC_ADDRESS = re.compile(r"\[.*\]|_?[0-9]+(?:\. ?[0-9]+){3}")
_WORD_BEFORE_ADDRESS = re.compile(r"^.*[^0-9. ]\.?(?=[0-9]+(?:\.[0-9]+){3}$)")
_HALF_A_RULE = re.compile(r"[bs]?(?:[0-9][-a-z]*+)*+")
_HOST_NAME = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")


@dataclass(frozen=True)
class Invite:
    address: str
    port: int
    code: str

    @property
    def place(self) -> str:
        """`ADDRESS:PORT`, with an IPv6 address in brackets."""
        return f"[{self.address}]:{self.port}" if ":" in self.address else f"{self.address}:{self.port}"

    def __str__(self) -> str:
        return f"{self.place}/{self.code}"


def new_code() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_CODE_LENGTH))


def parse_invite(text: str) -> Invite:
    """Read an invite as people paste or type it, with or without words round it."""
    candidates = _candidates(text)
    likely = [each for each in candidates if each.is_sure] or [
        each for each in candidates if each.is_possible
    ]
    whole = [each for each in likely if 0 < len(each.code) <= LONGEST_CODE]
    invites = {each.invite() for each in whole}
    if len(invites) > 1:
        raise CoopError(tr("There is more than one invite here. Copy only the one that you want."))
    if invites:
        return invites.pop()
    example = f"192.168.1.20:{DEFAULT_PORT}/7kq2m9xw4hv0c8tb"
    if not likely and LINK.search(plain_signs(text)):
        raise CoopError(tr("This is a link, not an invite. One looks like {example}.", example=example))
    raise CoopError(
        tr("{text} is not an invite. One looks like {example}.", text=excerpt(text), example=example)
    )


def holds_invite(text: str) -> bool:
    """Whether a text is meant as an invite. `parse_invite` may still find it broken, or find two."""
    return any(each.is_sure for each in _candidates(text))


@dataclass(frozen=True)
class _Candidate:
    """Something with the form of an invite. Web links, Life rules, dates and `and/or` have it too."""

    host: str
    port: int | None
    code: str
    has_web_scheme: bool  # such as https://
    alone: bool  # there are no words round it

    @property
    def is_sure(self) -> bool:
        """Whether it is almost certainly an invite."""
        full = len(self.code) == _CODE_LENGTH
        if self.port is not None:
            return full or self.port == DEFAULT_PORT or (self._is_numeric and not self.has_web_scheme)
        if not full or self.has_web_scheme or self._is_rule:
            return False
        return self._is_numeric or self._looks_random

    @property
    def is_possible(self) -> bool:
        """Whether to accept it in a box that asks for an invite."""
        if self.has_web_scheme:
            return self.alone and self.port is not None and self._is_numeric
        if self.port is not None:
            return (self.alone or self._looks_random) and not self._is_rule
        is_link = LINK.match(f"{self.host}/{self.code}")
        return (self.alone or (self._is_numeric and self._looks_random)) and not self._is_rule and not is_link

    @property
    def _is_numeric(self) -> bool:
        return bool(_NUMERIC_ADDRESS.fullmatch(self.host))

    @property
    def _looks_random(self) -> bool:
        """Whether the code mixes letters and digits, as no word or number does."""
        return bool(re.search("[a-z][0-9]|[0-9][a-z]", self.code))

    @property
    def _is_rule(self) -> bool:
        """As in `B3/S23` or `rule: 23/3`."""
        if self.port is not None:
            return self.host in ("rule", "rules")
        return bool(_HALF_A_RULE.fullmatch(self.host))

    def invite(self) -> Invite:
        port = DEFAULT_PORT if self.port is None else self.port
        if not 1 <= port <= LAST_PORT:
            raise CoopError(
                tr(
                    "The invite's port must be from 1 to {last}, not {port}.",
                    last=str(LAST_PORT),
                    port=str(port),
                )
            )
        return Invite(_address(self.host.replace(" ", "").strip("_")), port, self.code.translate(_MISREAD))


def _candidates(text: str) -> list[_Candidate]:
    plain = re.sub(r"\.\.+", " ", plain_signs(text).lower())
    candidates = []
    for found in _FORM.finditer(plain):
        before = plain[max(found.start() - 50, 0) : found.start()]
        if not (found["port"] or found["code"]) or re.search(r":[0-9a-f]*:$", before):
            continue  # a plain number, or the end of an IPv6 address that lacks its brackets
        host = found["host"]
        code, end = _whole_code(plain, found)
        candidates.append(
            _Candidate(
                host if host.startswith("[") else _WORD_BEFORE_ADDRESS.sub("", host),
                int(found["port"]) if found["port"] else None,
                code,
                has_web_scheme=found["scheme"] not in (None, "ws://"),
                alone=bool(_LABEL.fullmatch(plain, 0, found.start()) and _LABEL.fullmatch(plain, end)),
            )
        )
    return candidates


def _whole_code(text: str, found: re.Match[str]) -> tuple[str, int]:
    """The code and its end. It may be in groups or on two lines, but words are no part of it."""
    code = group = (found["code"] or "").replace("-", "")
    end = found.end()
    while code and (following := _NEXT_GROUP.match(text, end)):
        more = following[2].replace("-", "")
        missing = _CODE_LENGTH - len(code)
        in_fours = len(group) == 4 and len(more) <= 4
        wrapped = "\n" in following[1] and len(more) == missing
        if not 0 < len(more) <= missing or (more.isalpha() and not in_fours and not wrapped):
            break
        code, group, end = code + more, more, following.end()
    return code, end


def _address(text: str) -> str:
    ends_in_number = text.rstrip(".").rpartition(".")[2].isdigit()  # as no host's name does
    if _HOST_NAME.fullmatch(text) and re.search("[a-z]", text) and not ends_in_number:
        return text
    try:
        return str(ipaddress.ip_address(text.strip("[]")))
    except ValueError:
        raise CoopError(tr("{text}, in the invite, is not an address.", text=excerpt(text))) from None
