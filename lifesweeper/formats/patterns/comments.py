"""What a file's `#` and `!` lines say, in any format, and which rule the words round it mention."""

import re
from collections.abc import Iterator

from lifesweeper.core.errors import RulesError
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.formats.patterns.pattern import plain_name
from lifesweeper.formats.patterns.rule import RULE_BY_NAME, read_rule
from lifesweeper.language import tr

_NAME = re.compile(r"^ *+(?:#N(?![a-z])|[#!][CD]? *+(?i:name) *+:) *+(\S.*)", re.MULTILINE)
_FILE_ENDING = re.compile(r"\.(rle|cells|life?|mc|txt)$", re.IGNORECASE)
_RULE = re.compile(
    r"""^\ *+(?:
        [#!][CD]?\ *+(?i:rules?)\ *+[:=] | \#(?i:rule)\ (?=\ *+\S++\ *+$)
        | \#[Rr](?=[\ 0-9/]|[BSbs][0-9/]) (?!\ *+[-+]?[0-9]++[\ ,]++[-+]?[0-9]++\ *+$)  # two numbers: a place
    )\ *+(\S.{0,200})""",
    re.MULTILINE | re.VERBOSE,
)
_MENTION = re.compile(r"B(?<!\wB)[0-8]{1,9}/S[0-8]{0,9}\b")
# LifeViewer's commands stand between [[ and ]]. Its labels, in quotes, may hold any word.
_ADDING_SCRIPT = re.compile(r'\[\[(?:[^\[\]"]|"[^"\[]*+"){0,20000}?\b(?:PASTE|RANDOMI[SZ]E)\s')

_COUNTS = r"(?:[0-8][-aceijknqrtwyz]*+){1,9}+"
_SPELLED = re.compile(
    rf"""(?<![a-z0-9]) (?: b{_COUNTS} [/_]? s(?:{_COUNTS})? | s(?:{_COUNTS})? / b{_COUNTS} )
        (?:/[cg]?[0-9]{{1,3}})? [hv]? (?![a-z0-9])
    | (?<=rule\ ) [0-8]{{0,9}}/[0-8]{{1,9}} (?![0-9])""",
    re.IGNORECASE | re.VERBOSE,
)
_WORD = re.compile(r"[a-zA-Z0-9']++")
_UNPLAYED = ("tlife", "justfriends", "briansbrain", "starwars", "wireworld")
_CUES = ("in", "under", "rule")
_LONGEST_NAME = 4  # words


def named_title(text: str) -> str:
    """The pattern's name, or nothing. A bare `#N` is no name: in Life 1.05 it means the normal rule."""
    found = _NAME.search(text)
    return plain_name(_FILE_ENDING.sub("", plain_name(found[1]))) if found else ""


def has_adding_script(text: str) -> bool:
    """Whether a script for LifeViewer would put in cells that the pattern itself doesn't have."""
    return ("PASTE" in text or "RANDOMI" in text) and "]]" in text and _ADDING_SCRIPT.search(text) is not None


def named_rule(text: str, words: str, notes: list[str]) -> str:
    """The rule as the file spells it, or Conway's. One that the `words` round it mention gets a note."""
    if found := _RULE.search(text):
        return found[1].strip()
    in_comment = _MENTION.search(text)
    other = in_comment[0] if in_comment and in_comment[0] != CONWAY else _other_rule_in(words)
    if other:
        notes.append(
            tr(
                "The text mentions {other}, but no line sets a rule, so {rule} is used.",
                other=other,
                rule=CONWAY,
            )
        )
    return CONWAY


def _other_rule_in(words: str) -> str | None:
    """The first rule other than Conway's, as the words spell or name it."""
    mentions = [*_SPELLED.findall(words), *_names_in(words)]
    return next((mention for mention in dict.fromkeys(mentions) if not _is_conways(mention)), None)


def _names_in(text: str) -> Iterator[str]:
    """`Seeds` and `Move` are everyday words too, so they count only after a word such as `in`."""
    words = list(_WORD.finditer(text))
    plain = [word[0].lower().replace("'", "") for word in words]
    for start, first in enumerate(plain):
        cued = start > 0 and plain[start - 1] in _CUES
        for stop in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            name = "".join(plain[start:stop])
            if name not in RULE_BY_NAME and name not in _UNPLAYED:
                continue
            if cued or first.endswith("life") or stop - start > 2:
                yield " ".join(text[words[start].start() : words[stop - 1].end()].split())


def _is_conways(mention: str) -> bool:
    try:
        return read_rule(mention).rule == CONWAY
    except RulesError:
        return False
