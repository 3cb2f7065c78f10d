"""The rule that a file names, which may say more than births and survivals."""

import re
from dataclasses import dataclass

from lifesweeper.core.errors import RulesError
from lifesweeper.core.grid import Shape
from lifesweeper.core.life_rule import CONWAY, parse_life_rule
from lifesweeper.formats.pasted import excerpt
from lifesweeper.language import joined, tr, tr_later

EDGES_IGNORED = tr_later("The pattern's fixed edges were ignored, so it may behave differently here.")

_REMARK = re.compile(r" \(.*\)$")
_EDGES = re.compile(r" ?: ?([ptkcs])[-+*,0-9 ]*$", re.IGNORECASE)
_PLANE = re.compile(r": ?p([0-9]{1,9}), ?([0-9]{1,9})$", re.IGNORECASE)
_MARKED = re.compile(r"(?<=.)(history|super)$", re.IGNORECASE)
_TWO_STATES = re.compile(r"^([^/]*/[^/]*)/[cg]?2$", re.IGNORECASE)  # a Generations rule with no dying state

# A name counts by its letters and digits alone.
_NAMES = {
    CONWAY: ("life", "conway", "conways", "conwaylife", "conwayslife", "gameoflife", "conwaysgameoflife"),
    "B1/S1": ("gnarl",),
    "B1357/S02468": ("fredkin",),
    "B1357/S1357": ("replicator",),
    "B2/S": ("seeds",),
    "B2/S0": ("livefreeordie",),
    "B234/S": ("serviettes", "persianrug"),
    "B3/S012345678": ("lifewithoutdeath", "lwod"),
    "B3/S023": ("dotlife",),
    "B3/S12": ("flock",),
    "B3/S1234": ("mazectric",),
    "B3/S12345": ("maze",),
    "B3/S238": ("eightlife",),
    "B3/S45678": ("coral",),
    "B34/S34": ("34life",),
    "B345/S4567": ("assimilation",),
    "B345/S5": ("longlife",),
    "B35678/S5678": ("diamoeba",),
    "B357/S1358": ("amoeba",),
    "B357/S238": ("pseudolife",),
    "B36/S125": ("2x2",),
    "B36/S23": ("highlife",),
    "B3678/S235678": ("stains",),
    "B3678/S34678": ("dayandnight", "daynight"),
    "B368/S238": ("lowdeath",),
    "B368/S245": ("morley", "move"),
    "B37/S23": ("drylife",),
    "B378/S235678": ("coagulations",),
    "B38/S23": ("pedestrianlife",),
    "B38/S238": ("honeylife",),
    "B45678/S2345": ("walledcities",),
    "B4678/S35678": ("anneal",),
}
RULE_BY_NAME = {name: rule for rule, names in _NAMES.items() for name in names}

_COUNTS = r"(?:[0-9][-aceijknqrtwyz]*+)*+"
_PAIR = rf"[bs]?{_COUNTS}(?:[/_][bs]?|[bs]){_COUNTS}"

# Spellings in small letters, with no spaces. The first that fits is the family.
_FAMILIES = (
    (r".+\|.+", tr_later("{rule} is a pair of alternating rules.")),
    (r"map[a-z0-9+/]{6,}=*", tr_later("{rule} is a MAP rule, which lists every arrangement of neighbours.")),
    (
        r"r[0-9]+,.*|r[0-9]+b[0-9].*|[0-9]+(?:,[0-9]+){4}",
        tr_later("{rule} is a Larger than Life rule, which counts cells further away."),
    ),
    (r"m(?:s,d)?[0-9]+[,;].*", tr_later("{rule} is a Margolus rule, which works on blocks of cells.")),
    (r"w[0-9]+", tr_later("{rule} is a one-dimensional Wolfram rule.")),
    (r"3d[0-9,.]*/.*", tr_later("{rule} is a three-dimensional rule.")),
    (
        rf"{_PAIR}(?:[/_][cg]?|g)[0-9]+[hv]?|g[0-9]+{_PAIR}"
        r"|brian'?sbrain|starwars",
        tr_later("{rule} is a Generations rule, in which dying cells have further states."),
    ),
    (r"[bs]?[-0-6omp]*[/_]?[bs]?[-0-6omp]*ht?", tr_later("{rule} is a rule for a hexagonal grid.")),
    (rf"{_PAIR}l[evio]?", tr_later("{rule} is a rule for a triangular grid.")),
    (rf"{_PAIR}v", tr_later("{rule} is a von Neumann rule, which counts only four neighbours.")),
    (
        rf"(?=.*[0-9]-?[aceijknqrtwyz]){_PAIR}|tlife|justfriends",
        tr_later("{rule} is an isotropic non-totalistic rule, in which it matters where the neighbours lie."),
    ),
    (
        r"(?=.*[a-z]{3})[-\w'&.]+",
        tr_later("{rule} is a rule table, as WireWorld is, or a name that Life Sweeper doesn't know."),
    ),
)


@dataclass(frozen=True)
class FileRule:
    rule: str
    marked: bool  # cells have further states, which only annotate: the odd ones are live
    notes: tuple[str, ...]
    plane: Shape | None  # the size of a grid with fixed edges


def read_rule(text: str) -> FileRule:
    """Read any spelling or name, `B3/S23:T30,20` (a bounded grid), or `LifeHistory` and its kin."""
    text = _REMARK.sub("", text).strip("\"' ")
    notes = []
    size = _PLANE.search(text)
    plane = (int(size[2]), int(size[1])) if size else None
    if edges := _EDGES.search(text):
        text = text[: edges.start()]
        if edges[1] in "Pp":
            notes.append(tr(EDGES_IGNORED))
        else:
            notes.append(tr("The pattern's wrapping edges were ignored, so it may behave differently here."))
    text, marks = _MARKED.subn("", text)
    if marks:
        notes.append(tr("Only the live cells were kept: history, marks and boundary cells were ignored."))
    return FileRule(_plain_rule(text), bool(marks), tuple(notes), plane)


def _plain_rule(text: str) -> str:
    if rule := RULE_BY_NAME.get(re.sub("[^a-z0-9]", "", text.lower())):
        return rule
    try:
        return str(parse_life_rule(_TWO_STATES.sub(r"\1", text)))
    except RulesError:
        if refusal := _refusal_of(text):
            raise RulesError(refusal) from None
        raise


def _refusal_of(rule: str) -> str | None:
    """Two sentences: the rule's family, and what can be played. None if it is spelled like no family."""
    plain = "".join(rule.lower().split())
    for spelling, family in _FAMILIES:
        if re.fullmatch(spelling, plain):
            played = tr(
                "Only two-state birth/survival rules on eight neighbours, such as B3/S23, can be played."
            )
            return joined([tr(family, rule=excerpt(rule)), played])
    if not rule.isprintable():
        return tr("The rule {rule} is damaged.", rule=excerpt(rule))
    return None
