"""What bad input raises. Every message is one that a player can act on."""


class LifeSweeperError(ValueError):
    """Bad input of any kind."""


class RulesError(LifeSweeperError):
    """A rule or a seed has a value that it can't take."""


class OutsideFieldError(LifeSweeperError):
    """A move names a cell that the field doesn't have."""


class IllegalMoveError(LifeSweeperError):
    """A log holds a move that the rules don't allow at that point."""


class FormatError(LifeSweeperError):
    """Text or bytes are not what they claim to be."""


def quoted(value: object, most: int = 40) -> str:
    """A value as a message shows it: escaped, and cut if it is long."""
    text = repr(value)
    closing_quote = text[-1] if isinstance(value, str) else ""
    return text if len(text) <= most else f"{text[:most]}...{closing_quote}"
