"""The one place where rules are put into words: for the window, the command and the records."""

from collections.abc import Mapping

from lifesweeper.core.life_rule import CONWAY, parse_life_rule
from lifesweeper.core.rules import PRESETS, SWITCHES, Rules, missing_switch, preset_name
from lifesweeper.language import joined, one_of, tr, tr_later, tr_plural
from lifesweeper.words.figures import percentage

FAIR_PLAY = tr_later("When nothing can be proved, you get a safe cell.")
GUESS_FREE = tr_later("A classic field that proofs alone can clear.")

# By the preset's key in `PRESETS`, from easy to hard: its name, and a line about it.
PRESET_WORDS = {
    "Gentle": (tr_later("Gentle"), tr_later("A small field where open ground stays open.")),
    "Life Sweeper": (
        tr_later("Life Sweeper"),
        tr_later("The standard game: flag a few, and starve the rest."),
    ),
    "Thicket": (tr_later("Thicket"), tr_later("The longest games, with 35% mines.")),
    "Wild": (tr_later("Wild"), tr_later("Flags hold nothing. Catch the mines once they settle.")),
    "Colony": (
        tr_later("Colony", "preset"),
        tr_later("Flagged mines breed, so your own flags can wall you in."),
    ),
    "Beginner": (tr_later("Beginner"), tr_later("9 × 9, with 10 mines.")),
    "Classic": (tr_later("Classic"), tr_later("10 × 10, with 12 mines.")),
    "Intermediate": (tr_later("Intermediate"), tr_later("16 × 16, with 40 mines.")),
    "Classic Expert": (tr_later("Classic Expert"), tr_later("30 × 16, with 99 mines.")),
}


def presets_with(life: bool) -> list[str]:
    """From easy to hard."""
    return [preset for preset in PRESET_WORDS if PRESETS[preset].life == life]


def preset_title(preset: str) -> str:
    return tr(PRESET_WORDS[preset][0])


def preset_line(preset: str) -> str:
    return tr(PRESET_WORDS[preset][1])


def rules_name(rules: Rules, *, with_mines: bool = True) -> str:
    """A preset's name, or the size and all that departs from the defaults."""
    if preset := preset_name(rules):
        return preset_title(preset)
    parts = [f"{rules.width} × {rules.height}"]
    if with_mines and rules.mine_count is not None:
        parts.append(tr_plural("{count} mine", "{count} mines", rules.mine_count))
    elif with_mines:
        parts.append(tr("{share} mines", share=percentage(rules.mine_chance)))
    parts += [tr(switch.name_when_off) for name, switch in SWITCHES.items() if not getattr(rules, name)]
    if rules.spread is not None:
        parts.append(tr("spread {steps}", steps=str(rules.spread)))
    if rules.life_rule != CONWAY:
        parts.append(rules.life_rule)
    return joined(parts, ", ")


def life_rule_in_words(text: str) -> str:
    rule = parse_life_rule(text)
    born, survives = _counts(rule.born), _counts(rule.survives)
    if rule.born and rule.survives:
        return tr(
            "A mine is born with {born} neighbours, and survives with {alive}.", born=born, alive=survives
        )
    if rule.born:
        return tr("A mine is born with {born} neighbours, and never survives.", born=born)
    if rule.survives:
        return tr("No mine is born, and one survives with {alive} neighbours.", alive=survives)
    return tr("No mine is born, and none survives.")


def switch_in_words(name: str, switches: Mapping[str, bool]) -> str:
    """What one switch does, with the others as they are."""
    if missing := missing_switch(name, switches):
        return tr(SWITCHES[missing].others_when_off)
    return tr(SWITCHES[name].when_on if switches[name] else SWITCHES[name].when_off)


def spread_in_words(steps: int) -> str:
    return tr_plural(
        "An opening spreads {count} step at most.", "An opening spreads {count} steps at most.", steps
    )


def departures(rules: Rules) -> list[str]:
    """A sentence for each way in which play departs from the standard rules."""
    if not rules.life:
        return [tr(SWITCHES["life"].when_off)]
    sentences = []
    if rules.life_rule != CONWAY:
        sentences.append(life_rule_in_words(rules.life_rule))
    for name, switch in SWITCHES.items():
        if "life" in switch.needs and not getattr(rules, name) and not missing_switch(name, vars(rules)):
            sentences.append(tr(switch.when_off))
    if rules.spread is not None:
        sentences.append(spread_in_words(rules.spread))
    return sentences


def _counts(counts: frozenset[int]) -> str:
    if len(counts) > 2 and max(counts) - min(counts) == len(counts) - 1:
        return tr("{least} to {most}", least=min(counts), most=max(counts))
    return one_of([str(count) for count in sorted(counts)])
