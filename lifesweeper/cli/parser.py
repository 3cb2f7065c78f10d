"""The commands, and the arguments that each takes."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from lifesweeper import __version__
from lifesweeper.cli import reports, window
from lifesweeper.cli.options import (
    GAME_OPTIONS,
    RULE_OPTIONS,
    Arguments,
    add_guess_free,
    add_option,
    add_rule_options,
    checked,
    whole,
)
from lifesweeper.formats.code import parse_code
from lifesweeper.formats.pasted import escaped
from lifesweeper.formats.round import find_round
from lifesweeper.language import tr
from lifesweeper.words.rules import FAIR_PLAY

LAST_PORT = 65_535


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(escaped(message))  # it may repeat an argument as it was given


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="lifesweeper",
        description=tr("Minesweeper in which the mines are the live cells of Conway's Game of Life."),
        epilog=tr("With no options, it offers the game that you left, or starts one with your last rules."),
    )
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {__version__}", help=tr("Print the version.")
    )
    add_rule_options(parser)
    add_option(parser, "--fair-play", tr(FAIR_PLAY), action=argparse.BooleanOptionalAction)
    add_guess_free(parser)
    parser.set_defaults(run=window.play, takes=GAME_OPTIONS)
    commands = parser.add_subparsers(title=tr("commands"), dest="command", metavar="COMMAND")

    def command(
        name: str, run: Callable[[Arguments], None], text: str, *takes: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run, takes=takes)
        return sub

    opener = command(
        "open",
        window.open_file,
        tr("Watch a replay, open a pack of puzzles, or hunt the Life pattern in a file."),
        *RULE_OPTIONS,
        "fair_play",
    )
    opener.add_argument("file", metavar="FILE")
    add_rule_options(opener)
    add_option(opener, "--fair-play", tr(FAIR_PLAY), action=argparse.BooleanOptionalAction)
    play = command("play", window.play_code, tr("Play the field, the round or the puzzle of a code."))
    play.add_argument("code", nargs="+", metavar="CODE")
    verify = command("verify", reports.verify, tr("Check a replay's moves, and print its result as JSON."))
    verify.add_argument("file", metavar="FILE")
    code_help = tr("Print the code of a field or a round, to hand out. Nothing is played.")
    _add_code_options(command("code", reports.code, code_help, *RULE_OPTIONS, "guess_free"))
    _add_standings_options(
        command("standings", reports.standings, tr("Rank the files of one field, one round or a season."))
    )
    games = command("games", reports.games, tr("List your games, newest first."))
    games.add_argument("--json", action="store_true", help=tr("Print JSON."))
    host = command("host", window.host, tr("Host a game for friends."), *RULE_OPTIONS)
    host.add_argument(
        "--bind", metavar="ADDRESS", help=tr("The address to listen on. Without it, all of them.")
    )
    port_help = tr("The port to listen on. 0 picks a free one.")
    host.add_argument("--port", metavar="N", type=whole(0, LAST_PORT), help=port_help)
    add_rule_options(host)
    join = command("join", window.join, tr("Join a friend's game."))
    join.add_argument("invite", nargs="+", metavar="INVITE")
    return parser


def _add_code_options(parser: argparse.ArgumentParser) -> None:
    add_rule_options(parser)
    add_guess_free(parser)
    first_help = tr("The first cell, counted from 0. Without it, the middle one.")
    parser.add_argument("--first", nargs="+", metavar="ROW,COL", help=first_help)
    parser.add_argument("--round", action="store_true", help=tr("A round of three fields."))


def _add_standings_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    code_help = tr("The field or round to rank. Without it, the one that most of the files share.")
    code = checked(lambda text, name: find_round(text) or parse_code(text))
    parser.add_argument("--code", type=code, help=code_help)
    season_help = tr("Add up the files of several rounds. A missed round scores +30.")
    parser.add_argument("--season", action="store_true", help=season_help)
    parser.add_argument("--json", action="store_true", help=tr("Print JSON."))
