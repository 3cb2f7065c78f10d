"""The options that describe a game, as people type them."""

import argparse
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.rules import MAX_SEED, MAX_SIDE, PRESETS, SWITCHES, Rules
from lifesweeper.formats import typed
from lifesweeper.language import tr, tr_plural
from lifesweeper.words.rules import GUESS_FREE

Arguments = argparse.Namespace

RULE_OPTIONS = ("preset", "size", "mine_percentage", "mine_count", "seed", "spread", "life_rule", *SWITCHES)
PLAIN_RULES = (*SWITCHES, "spread", "life_rule")  # an option and a field of Rules share each name
GAME_OPTIONS = (*RULE_OPTIONS, "fair_play", "guess_free")

_SMART_DASH = re.compile(r"^[\u2013\u2014]-?(?=[a-z][-a-z]++(?:=|$))")  # as mail programs write `--`


def rules_of(arguments: Arguments) -> Rules:
    """The preset, changed by the other options."""
    given = vars(arguments)
    rules = PRESETS[given["preset"]] if "preset" in given else Rules()
    changes = {name: given[name] for name in PLAIN_RULES if name in given}
    width, height = given.get("size", (rules.width, rules.height))
    count = None if "mine_percentage" in given else rules.mine_count
    if "mine_count" in given:
        count = typed.read_whole(given["mine_count"], 1, width * height - 1, name="--mine-count")
    elif count is not None and count >= width * height:
        raise FormatError(
            tr_plural(
                "--size takes a field with room for the preset's {count} mine.",
                "--size takes a field with room for the preset's {count} mines.",
                count,
            )
        )
    chance = given.get("mine_percentage", rules.mine_chance)
    return replace(rules, width=width, height=height, mine_chance=chance, mine_count=count, **changes)


def changes_for_a_pattern(arguments: Arguments) -> dict[str, Any]:
    """The rules that the options set. A preset gives its switches, and not its size or its mines."""
    given = vars(arguments)
    for name in ("mine_count", "mine_percentage"):
        if name in given:
            text = tr("{option} has no effect on a pattern, which has its own mines.", option=flag_of(name))
            raise FormatError(text)
    changes = {name: getattr(PRESETS[given["preset"]], name) for name in SWITCHES if "preset" in given}
    changes |= {name: given[name] for name in PLAIN_RULES if name in given}
    if "size" in given:
        changes["width"], changes["height"] = given["size"]
    return changes


def wants_guess_free(arguments: Arguments) -> bool:
    """It is refused with Life on."""
    if "guess_free" in arguments and rules_of(arguments).life:
        raise FormatError(
            tr("--guess-free is for classic games. Add --no-life, or a preset such as classic.")
        )
    return "guess_free" in arguments


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    presets = ", ".join(name.lower().replace(" ", "-") for name in PRESETS)
    add_option(parser, "--preset", presets, type=checked(typed.read_preset), metavar="NAME")
    add_option(
        parser,
        "--size",
        tr("30, or 30x16 with the width first. A side is 4 to 2000."),
        type=checked(typed.read_size),
    )
    mines = parser.add_mutually_exclusive_group()
    add_option(
        mines,
        "--mine-percentage",
        tr("Such as 18, 18% or 0.18."),
        type=checked(typed.read_chance),
        metavar="P",
    )
    add_option(mines, "--mine-count", tr("Exactly this many mines."), metavar="N")
    add_seed(parser)
    for name, switch in SWITCHES.items():
        add_option(parser, flag_of(name), tr(switch.when_on), action=argparse.BooleanOptionalAction)
    add_option(
        parser,
        "--spread",
        tr("The most steps that an opening spreads."),
        type=whole(0, MAX_SIDE),
        metavar="N",
    )
    life_rule = checked(lambda text, name: typed.read_life_rule(text))
    add_option(parser, "--life-rule", tr("Such as B36/S23."), type=life_rule, metavar="RULE")


def add_guess_free(parser: argparse.ArgumentParser) -> None:
    add_option(parser, "--guess-free", tr(GUESS_FREE), action="store_true")


def add_seed(parser: argparse.ArgumentParser) -> None:
    add_option(
        parser, "--seed", tr("The same seed lays the same mines."), type=whole(0, MAX_SEED), metavar="N"
    )


def add_option(parser: Any, flag: str, text: str, **how: Any) -> None:
    """An option that is among the arguments only if it was given."""
    parser.add_argument(flag, default=argparse.SUPPRESS, help=text.replace("%", "%%"), **how)


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def rejoined(words: Sequence[str]) -> list[str]:
    """Mend `--` that became a dash, and what would be split: `18 %`, `30 x 16`, or a value such as `-5%`."""
    joined: list[str] = []
    for word in words:
        word = _SMART_DASH.sub("--", word)
        last = joined[-1] if joined else ""
        goes_on = word.lower() in ("x", "×") or last.lower().endswith(("x", "×"))
        if (last.startswith("--size=") and goes_on) or (
            last.startswith("--mine-percentage=") and word == "%"
        ):
            joined[-1] += word
        elif last in ("--size", "--mine-percentage") and not word.startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def checked(read: Callable[..., object]) -> Callable[[str], object]:
    """argparse puts the option's name before the refusal."""

    def check(text: str) -> object:
        try:
            return read(text, name=tr("This option"))
        except LifeSweeperError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return check


def whole(least: int, most: int) -> Callable[[str], object]:
    return checked(partial(typed.read_whole, least=least, most=most))
