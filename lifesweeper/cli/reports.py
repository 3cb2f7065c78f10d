"""The commands that print something, and need no window."""

import glob
import json
from collections.abc import Sequence

from lifesweeper import contest
from lifesweeper.cli.options import GAME_OPTIONS, Arguments, flag_of, rules_of, wants_guess_free
from lifesweeper.cli.terminal import finish_with_progress, say
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.formats import typed
from lifesweeper.formats.pasted import escaped
from lifesweeper.language import english, tr
from lifesweeper.storage import Store
from lifesweeper.words import figures


def verify(arguments: Arguments) -> None:
    print(json.dumps(finish_with_progress(contest.verifying(arguments.file), tr("Checking the moves"))))


def standings(arguments: Arguments) -> None:
    files = []
    for name in _expanded(arguments.files):
        if found := contest.files_at(name):
            files += found
        elif arguments.json:  # programs expect a row for each name that they gave
            files.append(name)
        else:
            text = tr(
                "{path} holds no replay: no file in it ends in .lifesweeper or .txt.", path=escaped(name)
            )
            say(text, aside=True)
    if not files:
        return
    ranking, label = contest.standings(files, arguments.code, arguments.season), tr("Checking the moves")
    if not arguments.json:
        say(contest.standings_table(finish_with_progress(ranking, label)))
        return
    with english():  # why a file is unreadable is worded as it is read
        ranked = finish_with_progress(ranking, label)
    print(json.dumps(ranked.as_json(), indent=1))
    for note in ranked.notes:
        say(note, aside=True)


def code(arguments: Arguments) -> None:
    if arguments.round:
        _round_code(arguments)
        return
    rules, guess_free = rules_of(arguments), wants_guess_free(arguments)
    first = None
    if arguments.first:
        first = typed.read_cell(" ".join(arguments.first), rules.shape, name="--first")
    choosing = contest.choosing_field(rules, first, getattr(arguments, "seed", None), guess_free=guess_free)
    chosen = finish_with_progress(choosing, tr("Looking for a field"))
    if guess_free:
        with Store() as store:
            store.made_guess_free(chosen.board())
    print(chosen)


def games(arguments: Arguments) -> None:
    with Store() as store:
        played = store.history()
        problems = store.take_problems()
        if problems and not played and not store.saving:  # "no games" would be untrue
            raise LifeSweeperError(" ".join(problems))
        for problem in problems:
            say(problem, aside=True)
    if arguments.json:
        print(json.dumps([game.as_json() for game in played], indent=1))
        return
    for game in played:
        effort = f"{figures.clock(game.seconds, 1):>9} {figures.moves(game.moves):>12}"
        say(f"{figures.day_and_time(game.started):16}  {game.result:20} {effort}  {game.shown_name}")
    if not played:
        say(tr("No games yet."), aside=True)


def _round_code(arguments: Arguments) -> None:
    given = [name for name in (*GAME_OPTIONS, "first") if getattr(arguments, name, None) is not None]
    if others := [name for name in given if name != "seed"]:
        text = tr("{option} has no effect on a round, which has its own rules.", option=flag_of(others[0]))
        raise LifeSweeperError(text)
    print(
        finish_with_progress(contest.dealing_round(getattr(arguments, "seed", None)), tr("Dealing the round"))
    )


def _expanded(names: Sequence[str]) -> list[str]:
    """The shells of Windows leave `*.txt` to the program. A name with no match stays, to be reported."""
    files = []
    for name in names:
        # A bracket is far more often part of a folder's name than of a pattern, so that is tried first.
        patterns = glob.escape(name), name.replace("[", "[[]"), name
        # pathlib takes no absolute pattern, and raises for a name that is too long.
        files += next(filter(None, (sorted(glob.glob(each)) for each in patterns)), [name])  # noqa: PTH207
    return files
