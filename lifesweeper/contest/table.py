"""Standings as a table: its columns and cells, and as plain text for a terminal or a message."""

import unicodedata

from lifesweeper.contest.ranking import Standings
from lifesweeper.contest.round_ranking import PlayerRow, RoundStandings
from lifesweeper.contest.row import Row
from lifesweeper.formats.provenance import plain_name
from lifesweeper.language import number, tr, tr_context, tr_plural
from lifesweeper.words import figures
from lifesweeper.words.rounds import field_name, round_name, signed
from lifesweeper.words.rules import rules_name

TEXT_COLUMNS = ("player", "stars", "pauses", "file")  # the others hold figures, and keep to the right
_LONGEST_DOUBT = 1_000
_GAP = "  "


def standings_table(standings: Standings | RoundStandings) -> str:
    """A heading, a line for each entry with its doubts under it, and the notes."""
    titles = column_titles(standings)
    rows = [(cells_of_row(row), row.doubts) for row in standings.rows]
    every_line = [titles, *(cells for cells, _ in rows)]
    widths = {key: max(_width(cells.get(key, "")) for cells in every_line) for key in titles}
    indent = " " * widths["place"] + _GAP + _GAP
    lines = [heading(standings), *season_key(standings), "", _line(titles, widths)]
    for cells, doubts in rows:
        lines.append(_line(cells, widths))
        lines += [indent + plain_name(doubt, _LONGEST_DOUBT) for doubt in doubts]  # it may quote a path
    if standings.notes:
        lines += ["", *standings.notes]
    return "\n".join(lines)


def heading(standings: Standings | RoundStandings) -> str:
    """What is ranked, and its par."""
    if isinstance(standings, RoundStandings):
        if standings.is_season:
            return tr_plural("A season of {count} round", "A season of {count} rounds", len(standings.rounds))
        pars = " + ".join(map(number, standings.pars))
        return ", ".join([_round_and_code(standings, 0), tr("par {par}", par=pars)])
    if standings.field is None:
        return tr("None of these files holds a game that has begun.")
    facts = [rules_name(standings.field.board.rules)]
    if standings.code:
        facts.append(tr("code {code}", code=standings.code))
    if standings.par is not None:
        facts.append(tr("par {par}", par=standings.par))
    return ", ".join(facts)


def season_key(standings: Standings | RoundStandings) -> list[str]:
    """Which round each of a season's numbered columns is."""
    if not (isinstance(standings, RoundStandings) and standings.is_season):
        return []
    return [f"{index + 1}. {_round_and_code(standings, index)}" for index in range(len(standings.rounds))]


def column_titles(standings: Standings | RoundStandings) -> dict[str, str]:
    """By the keys of `cells_of_row`, less the columns that would be empty."""
    titles = {"place": tr_context("in a contest", "Place"), "player": tr("Player")}
    if isinstance(standings, RoundStandings):
        for index in range(len(standings.pars or standings.rounds)):
            titles[f"score {index}"] = number(index + 1) if standings.is_season else field_name(index)
        return titles | {"score": tr("Score"), "time": tr("Time")}
    if any(row.stars for row in standings.rows):
        titles["stars"] = tr("Stars")
    titles |= {"moves": tr("Moves"), "time": tr("Time")}
    if any(row.provenance.pauses for row in standings.rows):
        titles["pauses"] = tr("Pauses")
    return titles | {"file": tr("File")}


def cells_of_row(row: Row | PlayerRow) -> dict[str, str]:
    cells = {"place": number(row.place) if row.place else "-", "player": row.player}
    if isinstance(row, PlayerRow):
        if row.score is not None:
            cells |= {f"score {index}": signed(score) for index, score in enumerate(row.scores)}
            cells |= {"score": signed(row.score), "time": figures.clock(row.seconds)}
        return cells
    cells |= {"stars": "*" * (row.stars or 0), "file": row.file_name}
    if pauses := row.provenance.pauses:
        cells["pauses"] = f"{number(len(pauses))} ({figures.clock(sum(length for _, length in pauses))})"
    if row.game:
        places = 0 if row.game.first.rules.life else 3  # only a classic game is a race
        cells |= {"moves": number(row.game.moves), "time": figures.clock(row.game.seconds, places)}
    return cells


def _round_and_code(standings: RoundStandings, index: int) -> str:
    played = standings.rounds[index]
    return ", ".join([round_name(played.day), tr("code {code}", code=played)])


def _line(cells: dict[str, str], widths: dict[str, int]) -> str:
    padded = []
    for key, width in widths.items():
        text = cells.get(key, "")
        padding = " " * (width - _width(text))
        padded.append(text + padding if key in TEXT_COLUMNS else padding + text)
    return _GAP.join(padded).rstrip()


def _width(text: str) -> int:
    """In a terminal's columns: an accent takes none, and a Chinese sign or an emoji two."""
    spacing = [sign for sign in text if unicodedata.category(sign) not in ("Mn", "Me")]
    return sum(2 if unicodedata.east_asian_width(sign) in ("W", "F") else 1 for sign in spacing)
