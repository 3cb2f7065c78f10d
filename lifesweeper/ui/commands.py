"""The one table of commands. Keys, buttons, tips, Help and rebinding all come from it.

An id is stored with the player's own keys, so it never changes. Words are shown through `tr`.
"""

from enum import Flag, auto
from typing import NamedTuple

from lifesweeper.language import tr, tr_later
from lifesweeper.modes.kit.showing import Offer


class Where(Flag):
    """Where a key is in force. Two commands can share a key if they never meet."""

    SOLO = auto()
    GUIDED = auto()  # a lesson or a puzzle
    COOP = auto()
    WATCHING = auto()  # Life runs by itself
    WAITING = auto()  # play is held up by a card or a pause
    HINTED = auto()  # a puzzle's hint is open
    DIALOG = auto()

    PLAY = SOLO | GUIDED | COOP
    FIELD = PLAY | WATCHING
    ANYWHERE = FIELD | WAITING | HINTED | DIALOG


class Command(NamedTuple):
    id: str
    label: str
    tip: str = ""
    keys: tuple[str, ...] = ()
    where: Where = Where.ANYWHERE
    icon: str = ""  # stands in for the label where room is short
    icon_when_on: str = ""
    wordless: bool = False  # its button always has the icon alone
    repeats: bool = False  # while its key is held
    held: bool = False  # its button acts at the press, as it can be held down


SOLO, GUIDED, COOP, WATCHING = Where.SOLO, Where.GUIDED, Where.COOP, Where.WATCHING
PLAY, FIELD = Where.PLAY, Where.FIELD

# The commands that have keys, under their headings in Help. Of two on one key, the earlier is tried first.
KEYED = {
    tr_later("Playing", "heading of keys"): (
        Command(
            "confirm",
            tr_later("A card's main button"),
            tr_later("Press the main button of a card or a pause"),
            ("enter",),
            Where.WAITING,
        ),
        Command(
            "open",
            tr_later("Open", "verb"),
            tr_later("Open or chord at the cursor or the pointer"),
            ("enter", "c"),
            PLAY,
        ),
        Command(
            "flag", tr_later("Flag", "verb"), tr_later("Flag at the cursor or the pointer"), ("x",), PLAY
        ),
        Command(
            "mark", tr_later("Mark", "verb"), tr_later("Mark at the cursor or the pointer"), ("e",), PLAY
        ),
        Command(
            "pencil",
            tr_later("Mark with a click"),
            tr_later("Mark mines for free, as Shift + click does"),
            ("b",),
            PLAY,
            "pencil",
        ),
        Command(
            "wait",
            tr_later("Wait a turn"),
            tr_later("Let the mines take a turn. Never fatal, but a move"),
            ("space",),
            PLAY,
            "wait",
        ),
        Command(
            "flag-grown",
            tr_later("Flag grown"),
            tr_later("Flag all that have just grown, at a move each"),
            ("g",),
            PLAY,
        ),
        Command(
            "hint",
            tr_later("Hint"),
            tr_later("Explain a good move. The game won't rank"),
            ("h",),
            SOLO | GUIDED,
            "hint",
        ),
        Command(
            "odds",
            tr_later("Odds"),
            tr_later("Each cell's chance of a mine. The game won't rank"),
            ("o",),
            SOLO,
            "odds",
        ),
        Command(
            "undo",
            tr_later("Undo"),
            tr_later("Take back a mark, or a move. A move costs the rank"),
            ("ctrl+z",),
            SOLO | GUIDED | WATCHING,
            "undo",
        ),
        Command(
            "redo",
            tr_later("Redo"),
            tr_later("Do again what was undone"),
            ("ctrl+y", "ctrl+shift+z"),
            SOLO | GUIDED | WATCHING,
            "redo",
        ),
        Command("pause", tr_later("Pause", "verb"), "", ("p",), SOLO, "pause"),
        Command(
            "restart",
            tr_later("Restart"),
            tr_later("A new field with the same rules"),
            ("r", "f2"),
            SOLO | COOP,
            "restart",
        ),
        Command(
            "bookmark",
            tr_later("Try an idea"),
            tr_later("Make marks in a deduction that one press takes back, for free"),
            ("t",),
            GUIDED,
        ),
        Command(
            "flag-marks",
            tr_later("Flag them all"),
            tr_later("Turn the marks of a deduction into flags"),
            ("v",),
            GUIDED,
        ),
        Command("close-hint", tr_later("Close a puzzle's hint"), "", ("escape",), Where.HINTED),
        Command("retry", tr_later("Retry"), tr_later("Start the puzzle again"), ("r",), GUIDED, "restart"),
        Command(
            "options",
            tr_later("Options"),
            tr_later("Size, mines and rules"),
            ("escape", "tab"),
            SOLO | COOP,
            "settings",
        ),
    ),
    tr_later("Looking", "heading of keys"): (
        Command("cursor-up", tr_later("Cursor up"), "", ("up",), PLAY, repeats=True),
        Command("cursor-down", tr_later("Cursor down"), "", ("down",), PLAY, repeats=True),
        Command("cursor-left", tr_later("Cursor left"), "", ("left",), PLAY, repeats=True),
        Command("cursor-right", tr_later("Cursor right"), "", ("right",), PLAY, repeats=True),
        Command("pan-up", tr_later("Pan up"), "", ("at-w",), FIELD),
        Command("pan-down", tr_later("Pan down"), "", ("at-s",), FIELD),
        Command("pan-left", tr_later("Pan left"), "", ("at-a",), FIELD),
        Command("pan-right", tr_later("Pan right"), "", ("at-d",), FIELD),
        Command(
            "last-turn",
            tr_later("Last turn"),
            tr_later("Hold to look back at the last turn, for free"),
            ("q",),
            PLAY,
            "step-back",
            held=True,
        ),
        Command(
            "look-back",
            tr_later("Turn before"),
            tr_later("Look back a turn in a puzzle, for free"),
            ("page-up",),
            GUIDED,
            "step-back",
            wordless=True,
        ),
        Command(
            "look-on",
            tr_later("Turn after"),
            tr_later("Look on a turn in a puzzle"),
            ("page-down",),
            GUIDED,
            "step",
            wordless=True,
        ),
        Command("zoom-in", tr_later("Zoom in"), "", ("+",), FIELD, "plus", wordless=True, repeats=True),
        Command("zoom-out", tr_later("Zoom out"), "", ("-",), FIELD, "minus", wordless=True, repeats=True),
        Command(
            "fit",
            tr_later("Fit", "verb"),
            tr_later("Fit the whole field, and back"),
            ("f",),
            FIELD,
            "fit",
            wordless=True,
        ),
        Command(
            "next-grown",
            tr_later("Next grown"),
            tr_later("Go to the next grown mine off screen"),
            ("n",),
            FIELD,
            "target",
            wordless=True,
        ),
        Command(
            "legend",
            tr_later("Legend"),
            tr_later("Show or hide the legend"),
            ("l",),
            FIELD,
            "legend",
            wordless=True,
        ),
    ),
    tr_later("Playing together"): (
        Command(
            "ping",
            tr_later("Ping", "verb"),
            tr_later("Call everybody's attention to a cell"),
            ("p",),
            COOP,
            "target",
        ),
        Command("copy-invite", tr_later("Copy the invite"), "", ("ctrl+c",), COOP),
    ),
    tr_later("Stamping"): (
        Command("rotate-stamp", tr_later("Rotate"), tr_later("Rotate the stamp"), ("r",), WATCHING),
        Command("mirror-stamp", tr_later("Mirror"), tr_later("Mirror the stamp"), ("x",), WATCHING),
        Command("end-stamp", tr_later("Done"), tr_later("Put the stamp away"), ("escape",), Where.WAITING),
    ),
    tr_later("Watching", "heading of keys"): (
        Command("run", tr_later("Play or pause"), "", ("space",), WATCHING, "play", "pause", wordless=True),
        Command(
            "step",
            tr_later("Step", "one turn on"),
            "",
            ("right",),
            WATCHING,
            "step",
            wordless=True,
            repeats=True,
        ),
        Command(
            "step-back",
            tr_later("Step back"),
            "",
            ("left",),
            WATCHING,
            "step-back",
            wordless=True,
            repeats=True,
        ),
        Command("next-slip", tr_later("Next slip"), "", ("page-down",), WATCHING),
        Command("last-slip", tr_later("Slip before"), "", ("page-up",), WATCHING),
        Command("back", tr_later("Back"), "", ("escape",), GUIDED | WATCHING, "back"),
    ),
    tr_later("More", "heading of keys"): (
        Command(
            "copy-code",
            tr_later("Copy code"),
            tr_later("Copy this game's code"),
            ("ctrl+c",),
            SOLO | GUIDED | Where.DIALOG,
            "copy",
        ),
        Command(
            "paste",
            tr_later("Paste"),
            tr_later("Paste a code, an invite or a pattern"),
            ("ctrl+v",),
            SOLO | GUIDED | WATCHING | Where.DIALOG,
        ),
        Command(
            "newer",
            tr_later("Page back"),
            "",
            ("page-up",),
            Where.DIALOG,
            "back",
            wordless=True,
            repeats=True,
        ),
        Command(
            "older",
            tr_later("Page on"),
            "",
            ("page-down",),
            Where.DIALOG,
            "forward",
            wordless=True,
            repeats=True,
        ),
        Command(
            "mute",
            tr_later("Mute"),
            tr_later("Sound off or on"),
            ("m",),
            icon="sound",
            icon_when_on="muted",
            wordless=True,
        ),
        Command("full-screen", tr_later("Full screen"), "", ("f11",), icon="fullscreen", wordless=True),
        Command("menu", tr_later("Menu"), "", ("f10",), SOLO | Where.DIALOG, "menu"),
        Command(
            "next-control",
            tr_later("Next button"),
            tr_later("Go from the field to each button in turn. Esc goes back"),
            ("f6",),
            FIELD,
        ),
        Command("help", tr_later("Help"), tr_later("Rules and controls"), ("f1",), icon="help"),
    ),
}

_PLACES = (
    Command("play", tr_later("Play"), tr_later("New games, from easy to hard")),
    Command("lessons", tr_later("Lessons"), tr_later("Learn to play in five minutes")),
    Command("rounds", tr_later("Today's round"), tr_later("Three small fields, one score, every day")),
    Command(
        "puzzles",
        tr_later("Puzzles"),
        tr_later("Find the mines, or starve them"),
    ),
    Command("patterns", tr_later("Patterns"), tr_later("Hunt Life patterns, or draw your own")),
    Command("together", tr_later("Together"), tr_later("One field for you and your friends")),
    Command("more", tr_later("More", "button")),
    Command("share", tr_later("Share"), icon="share"),
    Command("records", tr_later("Records"), icon="records"),
    Command("settings", tr_later("Settings"), icon="settings"),
    Command("leave", tr_later("Leave"), icon="back"),
)

_ON_CARDS = (
    Command("start", tr_later("Start", "verb")),
    Command("resume", tr_later("Resume")),
    Command("play-again", tr_later("Play again")),
    Command("take-back", tr_later("Take it back")),
    Command("go-back", tr_later("Go back to it")),
    Command("go-there", tr_later("Go there")),
    Command("follow-hint", tr_later("Make the move")),
    Command("undo-move", tr_later("Undo move")),
    Command("copy-result", tr_later("Copy my result"), icon="copy"),
    Command("copy-path", tr_later("Copy the path")),
    Command("watch", tr_later("Watch", "verb"), icon="play"),
    Command("watch-par", tr_later("Watch par"), tr_later("See this field won in par"), icon="play"),
    Command("review", tr_later("Review"), tr_later("See where your moves went, and try again")),
    Command("try-it", tr_later("Try it"), tr_later("Find the better move yourself")),
    Command("show-me", tr_later("Show me")),
    Command("field-again", tr_later("Play this field again"), tr_later("For practice: it won't rank")),
    Command("harder", tr_later("Try a harder one")),
    Command("watch-theirs", tr_later("Watch theirs")),
    Command("speed", tr_later("Speed"), tr_later("Change the speed")),
    Command("show-mines", tr_later("Show the mines")),
    Command("hide-mines", tr_later("Hide the mines")),
    Command("play-on", tr_later("Play on from here"), tr_later("Starts an assisted game")),
    Command("save-replay", tr_later("Save replay"), icon="save"),
    Command(
        "copy-mines",
        tr_later("Copy mines"),
        tr_later("The mines as they are now, as RLE for Golly and programs like it"),
    ),
    Command(
        "save-mines",
        tr_later("Save mines"),
        tr_later("The mines as they are now, as RLE for Golly and programs like it"),
    ),
    Command("start-lessons", tr_later("Start the lessons")),
    Command("next-lesson", tr_later("Next lesson")),
    Command("try-again", tr_later("Try again")),
    Command("next-puzzle", tr_later("Next puzzle")),
    Command("puzzle-done", tr_later("Done")),
    Command("skip-puzzle", tr_later("Skip puzzle"), tr_later("Go on to another puzzle")),
    Command("mark-it", tr_later("Mark it")),
    Command("unmark-it", tr_later("Take it away")),
    Command("keep-marks", tr_later("Keep it"), tr_later("Keep the marks of this idea")),
    Command("clear-marks", tr_later("Clear the marks"), icon="restart"),
    Command("starve-it", tr_later("Starve it"), tr_later("Go on to the flags and turns. You can come back")),
    Command("back-to-marks", tr_later("Back to the marks")),
    Command("tell-more", tr_later("Tell me more")),
    Command("see-solution", tr_later("See my solution")),
    Command(
        "try-pins",
        tr_later("Try flags"),
        tr_later("Pointing shows what a flag would do. A solve then earns one star"),
    ),
    Command("play-a-game", tr_later("Play a game")),
    Command("networks", tr_later("Another network"), tr_later("Choose the address that the invite names")),
    Command("remove-player", tr_later("Remove this player"), icon="close", wordless=True),
    Command("hide-legend", tr_later("Hide the legend"), icon="close", wordless=True),
    Command("dismiss", tr_later("Dismiss"), icon="close", wordless=True),
)

_OF_ROUNDS = (
    Command("play-round", tr_later("Play the round")),
    Command("go-on-with-round", tr_later("Go on with the round")),
    Command("go-back-to-round", tr_later("Back to my round")),
    Command("random-round", tr_later("Random round"), tr_later("Three new fields, to play or to hand out")),
    Command("todays-round", tr_later("Today's round")),
    Command("next-field", tr_later("Next field")),
    Command(
        "give-up-field", tr_later("Give up"), tr_later("Take +10 for this field, and go on"), icon="skip"
    ),
    Command("move-on", tr_later("Move on")),
    Command("scorecard", tr_later("Scorecard")),
    Command("save-round", tr_later("Save the round"), tr_later("The three games in one file, for standings")),
)

_OF_PATTERNS = (
    Command("hunt", tr_later("Hunt"), tr_later("It hides in a field, and lives on as you play")),
    Command("look", tr_later("Look"), tr_later("Watch it run in the workshop")),
    Command("workshop", tr_later("Open the workshop"), tr_later("Draw mines, run Life and make puzzles")),
    Command("hunt-it", tr_later("Hunt it"), tr_later("It hides in a field, and lives on as you play")),
    Command("look-at-it", tr_later("Look at it"), tr_later("Watch it run in the workshop, by itself")),
    Command("make-puzzle", tr_later("Make a puzzle"), tr_later("Find the fewest flags that win this field")),
    Command("choose-stamp", tr_later("Stamp"), tr_later("Add a well-known pattern")),
    Command("choose-field", tr_later("Size and rule"), icon="settings"),
    Command("clear", tr_later("Clear"), tr_later("Take away every mine and flag"), icon="close"),
    Command("rewind", tr_later("Back to the start"), icon="restart", wordless=True),
    Command("apply", tr_later("Apply")),
)

_IN_DIALOGS = (
    Command("close", tr_later("Close"), icon="close", wordless=True),
    Command("cancel", tr_later("Cancel")),
    Command("undo-anyway", tr_later("Undo it")),
    Command("give-up", tr_later("Give it up")),
    Command("go-on-anyway", tr_later("Go on, unranked")),
    Command("watch-anyway", tr_later("Watch anyway")),
    Command("play-it", tr_later("Play it")),
    Command("use-fair-play", tr_later("Use Fair play")),
    Command("use-rules", tr_later("Use these rules")),
    Command("hand-out", tr_later("Hand out a field"), tr_later("A code for any rules, without playing it")),
    Command("another-field", tr_later("Another field")),
    Command("standings", tr_later("Standings"), tr_later("Rank the files of a field or a round")),
    Command("season", tr_later("Season"), tr_later("Add up all the rounds. A missed round scores +30")),
    Command("copy-table", tr_later("Copy the table")),
    Command("remove", tr_later("Remove")),
    Command("restart-anyway", tr_later("Restart")),
    Command("leave-anyway", tr_later("Leave")),
    Command("reset", tr_later("Reset")),
    Command("new-game", tr_later("New game")),
    Command("own-rules", tr_later("Your own rules…"), tr_later("Size, mines and rules")),
    Command("open-text", tr_later("Open it")),
    Command("daily-puzzle", tr_later("Today's puzzle"), tr_later("The same for everybody")),
    Command("daily-deduction", tr_later("Today's deduction"), tr_later("The same for everybody")),
    Command("save-pack", tr_later("Save as a pack"), tr_later("All of them in one file, to send to friends")),
    Command("pick-code", tr_later("Copy a code"), tr_later("Share any puzzle without playing it")),
    Command("host", tr_later("Host a game")),
    Command("join", tr_later("Join")),
    Command("export-csv", tr_later("Export CSV")),
    Command("export-json", tr_later("Export JSON")),
    Command("reset-these", tr_later("Reset these")),
    Command("reset-all", tr_later("Reset all")),
    Command("reset-controls", tr_later("Reset the controls")),
    Command("change-controls", tr_later("Change the controls")),
    Command("no-key", tr_later("No key")),
)

# Where a mode's commands have their buttons, from left to right. All the others are behind More.
AT_TOP_LEFT = ("restart", "give-up-field", "retry", "clear")
AT_TOP_RIGHT = ("choose-field", "options")
UNDER_THE_FIELD = (
    *("look-back", "look-on", "undo", "wait", "hint", "ping"),
    *("rewind", "step-back", "run", "step", "speed"),
)
BY_KEY_ALONE = ("flag-grown", "close-hint")

ONLY_WITH_LIFE = ("wait", "flag-grown", "next-grown", "last-turn")
WITH_KEYS = [command for group in KEYED.values() for command in group]
COMMANDS = {
    command.id: command
    for command in (*WITH_KEYS, *_PLACES, *_ON_CARDS, *_OF_ROUNDS, *_OF_PATTERNS, *_IN_DIALOGS)
}


def command_of(offer: Offer) -> Command:
    """An offer whose words are data, such as a lesson's title, needs no row."""
    if offer.label and offer.id not in COMMANDS:
        return Command(offer.id, "")
    return COMMANDS[offer.id]


def label_of(offer: Offer) -> str:
    return offer.label or tr(command_of(offer).label)
