"""The Puzzles place: the campaign, the endless puzzles and the player's own, over the two of the day."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import Rect

from lifesweeper.core.work import Work
from lifesweeper.formats.daily import today
from lifesweeper.formats.files import write_text
from lifesweeper.language import tr, tr_later, tr_plural
from lifesweeper.modes.kit.events import Notice, Question, Save
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.puzzle import shelf
from lifesweeper.modes.puzzle.finding import can_be_marked
from lifesweeper.modes.puzzle.journey import DAILY_KINDS, Journey, copy_of
from lifesweeper.modes.puzzle.posed import Posed, making_daily, making_endless, number_of, of_level, of_pack
from lifesweeper.puzzles import ENDLESS_NAMES, Chapter, Grade, Level, Puzzle, chapters, levels, parse_pack
from lifesweeper.puzzles.deductions import grading
from lifesweeper.puzzles.packs import LONGEST_NAME
from lifesweeper.puzzles.search import TooMuchWorkError
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import PuzzleKind, Store
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.panels.puzzle_tile import TILE_HEIGHT, TILE_WIDTH, PuzzleTile
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.screens.screen import Visibility
from lifesweeper.ui.screens.signing import file_stem
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Button, cut_button_rows, cut_buttons
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.entry import Entry, TextBox
from lifesweeper.ui.widgets.layout import columns, cut_left, cut_right, cut_rule, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Paragraph, Stars, Widget
from lifesweeper.words.figures import side_by_side, turns

STAR, HEADING, ENDLESS_WIDTH = 20, 30, 170
# For each endless level: the puzzle of the campaign that is its picture, and a few words.
_ENDLESS_DEDUCTIONS = (
    ("lean-times", tr_later("Small and short")),
    ("hatchling", tr_later("Think backwards")),
    ("old-soldier", tr_later("Several colonies")),
    ("grand-total", tr_later("Long chains")),
    ("the-great-divide", tr_later("Two numbers together")),
)
_ENDLESS_STARVING = (
    ("keystone", tr_later("One flag")),
    ("tongs", tr_later("One or two flags")),
    ("keyhole", tr_later("Mines may be hidden")),
    ("thorn-bush", tr_later("Two flags, and larger")),
    ("the-long-pause", tr_later("Several flags and turns")),
)


class PuzzleMap(Dialog):
    """It stays under the puzzle that it opens, so that Back leads here."""

    width, least_height = 1000, 900

    def __init__(
        self,
        store: Store,
        play: Callable[[Posed], object],
        open_workshop: Callable[[], object],
        pack: Chapter | None = None,
    ) -> None:
        """With a `pack`, it opens on that."""
        super().__init__(tr("Puzzles"))
        self.focus = "" if pack else "next-puzzle"
        self._store, self._play = store, play
        self._open_workshop = open_workshop
        self._grades: dict[Puzzle, Grade | None] = {}
        self._page, self._pack = ("packs" if pack else "campaign"), pack
        self._picking = ""  # the command that the next click on a puzzle gives, in place of playing it
        self._pack_title = Entry(longest=LONGEST_NAME)
        self._scrolls_to_next = True
        self._read_store()

    def set_visibility(self, visibility: Visibility) -> None:
        came_back = visibility.on_top and not self.visibility.on_top
        super().set_visibility(visibility)
        if came_back:
            self._read_store()

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        row = cut_top(room, BUTTON_HEIGHT, 10)
        pages = {
            "campaign": tr("Campaign"),
            "endless": tr("Endless"),
            "own": tr("My puzzles"),
            "packs": tr("Packs"),
        }
        tabs = Choice.cut(painter, row.copy(), "page", pages, self._page, self._turn_to, wide=False)
        tabs.rect.centery = row.centery
        yield tabs
        cut_left(row, tabs.rect.width, 12)
        yield from cut_buttons(painter, row, [self._pick_offer("pick-code")], right=True)
        prompts = {
            "pick-code": tr("Click a puzzle to copy its code."),
            "remove": tr("Click a puzzle to remove it."),
        }
        yield Paragraph.fitted(painter, prompts.get(self._picking, ""), row, 13, "gold", "midright")
        if self._page == "campaign":
            row = cut_top(room, BUTTON_HEIGHT, 10)
            if level := self._journey.next_level():
                label = tr("Play {number}: {name}", number=number_of(level), name=tr(level.name))
                offer = Offer(
                    "next-puzzle", partial(self._choose, of_level(level)), primary=True, label=label
                )
                yield from cut_buttons(painter, row, [offer])
            yield Paragraph.fitted(painter, self._tally(levels()), row.inflate(-16, 0), 14, "dim")

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        pages = {"campaign": self._campaign, "endless": self._endless, "own": self._own, "packs": self._packs}
        return pages[self._page](painter, room)

    def foot(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        yield cut_rule(room)
        for kind, half in zip(DAILY_KINDS, columns(cut_top(room, BUTTON_HEIGHT), 2, 16), strict=True):
            yield from self._daily(painter, half, kind)

    # The pages

    def _campaign(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        """It starts scrolled to the chapter that is being played."""
        following = self._journey.next_level()
        for chapter in chapters():
            if self._scrolls_to_next and following in chapter.levels:
                self.scroll.offset, self._scrolls_to_next = room.top, False
            heading = cut_top(room, HEADING)
            yield Label(
                cut_right(heading, 280),
                self._tally(chapter.levels, stars=False),
                13,
                "dim",
                anchor="midright",
            )
            yield Label(heading, tr(chapter.title), 16, bold=True)
            for level, rect in zip(chapter.levels, _tile_places(room, len(chapter.levels)), strict=True):
                is_open, skipped = level.id in self._journey.open, level.id in self._journey.skipped
                closed = "" if is_open else tr("Solve or skip earlier puzzles to reach it")
                tip = side_by_side(
                    f"{number_of(level)}. {tr(level.name)}", tr("Skipped") if skipped else "", closed
                )
                locked = not (is_open or self._picking)
                run = (
                    partial(self.emit, Notice(tip, "gold"))
                    if locked
                    else partial(self._choose, of_level(level))
                )
                offer = Offer(f"level:{level.id}", run, on=level is following, label=tr(level.name), tip=tip)
                yield replace(self._tile(rect, offer, level), skipped=skipped, locked=locked)

    def _endless(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        yield cut_text(painter, room, tr("Deductions"), 16, gap=2, bold=True)
        text = tr("Find the hidden mines from the field before a turn and after it. None needs a guess.")
        yield cut_text(painter, room, text, 14, "dim")
        yield from self._endless_tiles(room, deduction=True)
        yield cut_text(painter, room, tr("Starving puzzles"), 16, gap=2, bold=True)
        text = tr("Win with a few flags, in a few turns. From easy to hard.")
        yield cut_text(painter, room, text, 14, "dim")
        yield from self._endless_tiles(room, deduction=False)
        if posed := self._journey.left_unsolved():
            yield cut_text(
                painter, room, tr("The endless or shared puzzle that you left unsolved"), 14, "dim"
            )
            yield from cut_button_rows(painter, room, [Offer("resume", partial(self._choose, posed))])

    def _own(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        own = self._own_puzzles
        if not own.levels:
            text = tr("None yet. Draw a colony in the workshop, and press Make a puzzle.")
            yield cut_text(painter, room, text, 14, "dim")
            yield from cut_button_rows(painter, room, [Offer("workshop", self._open_workshop, primary=True)])
            return
        row = cut_top(room, BUTTON_HEIGHT, 10)
        yield from cut_buttons(
            painter, row, [Offer("save-pack", self._save_pack), self._pick_offer("remove")], right=True
        )
        yield TextBox(
            row, self._pack_title, tr("A title for the pack"), submit=self._save_pack, name="pack-title"
        )
        yield from self._tiles(room, own)

    def _packs(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        """Only one is unfolded, as each may have hundreds of puzzles."""
        for index, pack in enumerate(self._opened_packs):
            row, is_unfolded = cut_top(room, BUTTON_HEIGHT, 10), pack == (self._pack or self._opened_packs[0])
            remove = partial(self._ask_to_remove, pack.title, partial(shelf.remove_pack, self._store, pack))
            unfold = partial(setattr, self, "_pack", pack)
            offer = (
                Offer("remove", remove) if is_unfolded else Offer(f"pack:{index}", unfold, label=tr("Show"))
            )
            yield from cut_buttons(painter, row, [offer], right=True)
            yield Label(
                cut_right(row, 200, 8), self._tally(pack.levels, stars=False), 13, "dim", anchor="midright"
            )
            yield Label(row, pack.title or tr("No title"), 16, bold=True)
            if is_unfolded:
                yield from self._tiles(room, pack)
        text = tr(
            "A pack is a set of puzzles in one file. To open one, drop it on the window, or paste its text."
        )
        yield cut_text(painter, room, text, 14, "dim")

    def _tiles(self, room: Rect, pack: Chapter) -> Iterator[Widget]:
        for number, (level, rect) in enumerate(
            zip(pack.levels, _tile_places(room, len(pack.levels)), strict=True), 1
        ):
            posed = of_pack(pack, level)
            tip = side_by_side(level.name, tr("by {author}", author=level.author) if level.author else "")
            offer = Offer(
                f"puzzle:{number}", partial(self._choose, posed), label=level.name or tr("No title"), tip=tip
            )
            yield replace(self._tile(rect, offer, level), note=self._how_hard(posed))

    def _tile(self, rect: Rect, offer: Offer, level: Level) -> PuzzleTile:
        (stars, seconds), begun = self._journey.result(level), self._journey.is_begun(level)
        return PuzzleTile(rect, offer, puzzle=level.puzzle, stars=stars, seconds=seconds, begun=begun)

    def _how_hard(self, posed: Posed) -> str:
        """Grading a deduction takes a moment, so those on show are graded one by one between frames."""
        puzzle = posed.puzzle
        if not posed.is_deduction:
            return side_by_side(tr_plural("{count} flag", "{count} flags", puzzle.flags), turns(puzzle.turns))
        if can_be_marked(puzzle) and puzzle not in self._grades and "grade" not in self.jobs:
            self.jobs.start("grade", _grading(puzzle), partial(self._graded, puzzle), manner=Manner.QUIET)
        grade = self._grades.get(puzzle)
        return tr("Level {level}", level=grade.level) if grade else tr("Deduction")

    def _graded(self, puzzle: Puzzle, grade: Grade | None) -> None:
        self._grades[puzzle], self.stale = grade, True

    def _daily(self, painter: Painter, row: Rect, kind: PuzzleKind) -> Iterator[Widget]:
        journey, name = self._journey, "daily-puzzle" if kind is PuzzleKind.DAILY else "daily-deduction"
        yield from cut_buttons(painter, row, [Offer(name, lambda: self._make(making_daily(today(), kind)))])
        if stars := journey.daily_stars(kind):
            place = cut_left(row, Stars.width_for(STAR), GAP).inflate(0, STAR - row.height)
            yield Stars(place, stars, name=f"stars:{name}")
            copy = Offer("copy-result", partial(self.emit, journey.daily_result(kind)))
            yield Button(cut_left(row, BUTTON_HEIGHT, GAP), copy, wordless=True, name=f"copy-result:{name}")
        if streak := journey.streaks[kind]:
            text = tr_plural("{count} day in a row", "{count} days in a row", streak)
        else:
            text = tr("Easy on Monday, hard on Sunday.")
        yield Paragraph.fitted(painter, text, row.inflate(-4, 0), 13, "dim")

    def _endless_tiles(self, room: Rect, *, deduction: bool) -> Iterator[Widget]:
        """A new puzzle never takes the place of one that is left unsolved."""
        kinds = _ENDLESS_DEDUCTIONS if deduction else _ENDLESS_STARVING
        places = _tile_places(room, len(kinds), ENDLESS_WIDTH, len(kinds))
        for grade, ((example, note), rect) in enumerate(zip(kinds, places, strict=True), 1):
            name = f"{'deduction' if deduction else 'endless'}:{grade}"
            label = tr("Level {level}", level=grade) if deduction else tr(ENDLESS_NAMES[grade - 1])
            if (posed := self._journey.left_unsolved(grade, deduction=deduction)) and not self._picking:
                tip = tr("Go on with the puzzle that you left unsolved")
                offer = Offer(name, partial(self._choose, posed), on=True, label=label, tip=tip)
            else:
                offer = Offer(name, partial(self._make_endless, grade, deduction=deduction), label=label)
            puzzle = (
                posed.puzzle if posed else next(level.puzzle for level in levels() if level.id == example)
            )
            yield PuzzleTile(rect, offer, puzzle=puzzle, stars=0, note=tr(note))

    def _tally(self, among: Sequence[Level], *, stars: bool = True) -> str:
        earned = [count for count, _ in map(self._journey.result, among) if count]
        return side_by_side(
            tr("Solved: {solved} of {puzzles}", solved=len(earned), puzzles=len(among)),
            tr("Stars: {stars} of {most}", stars=sum(earned), most=MOST_STARS * len(among)) if stars else "",
        )

    # What the player does

    def _read_store(self) -> None:
        self._journey, self._scrolls_to_next = Journey(self._store, today()), True
        self._own_puzzles, self._opened_packs = (
            shelf.own_puzzles(self._store),
            shelf.opened_packs(self._store),
        )
        self._pack = self._pack if self._pack in self._opened_packs else None

    def _turn_to(self, page: str) -> None:
        self._page, self._picking, self.scroll.offset, self._scrolls_to_next = page, "", 0, True

    def _pick_offer(self, command: str) -> Offer:
        on = self._picking == command
        return Offer(command, partial(setattr, self, "_picking", "" if on else command), on=on)

    def _make(self, making: Work[Posed]) -> None:
        self.jobs.start("make", making, self._choose, tr("Making a puzzle"))

    def _make_endless(self, grade: int, *, deduction: bool) -> None:
        self._make(making_endless(grade, deduction=deduction))

    def _choose(self, posed: Posed) -> None:
        picking, self._picking = self._picking, ""
        if picking == "pick-code":
            self.emit(copy_of(posed))
        elif picking and posed.level:
            self._ask_to_remove(posed.level.name, partial(shelf.remove_own, self._store, posed.level))
        else:
            self._play(posed)

    def _ask_to_remove(self, name: str, remove: Callable[[], object]) -> None:
        text = tr("“{name}” will be gone from here. Your stars are kept.", name=name or tr("No title"))
        self.emit(Question(tr("Remove it?"), text, Offer("remove", remove)))

    def _save_pack(self) -> None:
        title = self._pack_title.text.strip() or tr("My puzzles")
        text = shelf.own_pack_text(self._store, title)
        shelf.keep_pack(self._store, parse_pack(text))
        self._read_store()
        self.emit(Save(file_stem(title, ""), ".toml", lambda path: write_text(path, text)))


def _grading(puzzle: Puzzle) -> Work[Grade | None]:
    with suppress(TooMuchWorkError):
        return (yield from grading(puzzle))
    return None


def _tile_places(room: Rect, count: int, width: int = TILE_WIDTH, most_across: int = 99) -> list[Rect]:
    """In as many rows as they need, cut off the top of the room."""
    across = min(max((room.width + GAP) // (width + GAP), 1), most_across)
    rows = [columns(cut_top(room, TILE_HEIGHT, GAP), across, GAP) for _ in range(0, count, across)]
    cut_top(room, 10)
    return [place for row in rows for place in row][:count]
