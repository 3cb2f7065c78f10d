"""What a chat or a web page puts round a pattern's lines: speakers' names, `<br>`, fences and tags."""

import re
from collections import Counter
from itertools import islice

_LONGEST_LOG = 2**17
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_SPEAKER = re.compile(
    r"""(?: \[ [0-9][-0-9:/.,\ APMapm]{3,30}+ \]\ ? | [0-9][-0-9:/.,\ ]{3,30}+ (?:[APap][Mm]\ (?:-\ )?)? )?
    (?! (?i:name|rules?)\ *+: )
    (?P<name> [^\W\d][\w.'\ -]{0,30}+: | <[^\s<>]{1,30}+> ) \ """,
    re.VERBOSE,
)

# Line ends that were converted twice. Only the comments tell them from a picture's empty rows.
_DOUBLE_SPACED = re.compile(r"(?:!.*+\n\n){2}(?:.*+\n\n)*+.*+\n?")
_MARK = re.compile(
    r"""^\ *+[\#!].*  # a comment, in which a mark means nothing
    | (?P<mark>
        (?:```++|~~~++)(?:\w++(?=\ *+$))? | `++ | \[/?code(?:=\w++)?\]
        | </?(?:pre|code)> | code:\ *+select\ all
    )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_SIGN_OF_A_MARK = ("`", "~~~", "[/", "[code", "[CODE", "</", "elect all", "ELECT ALL")
_MOST_BLOCKS = 200


def plain_lines(text: str) -> str:
    """Text with line ends for `<br>`, and with a speaker's name above their lines instead of on each."""
    if len(text) <= _LONGEST_LOG:
        text = _without_speakers(_without_breaks(text))
    return text.replace("\n\n", "\n") if _DOUBLE_SPACED.fullmatch(text) else text


def _without_breaks(text: str) -> str:
    """A file's comment may hold a `<br>` of its own."""
    if "\n" not in text.strip():
        return _BREAK.sub("\n", text)
    return "\n".join(
        line if line.lstrip().startswith(("#", "!")) else _BREAK.sub("\n", line).removesuffix("\n")
        for line in text.split("\n")
    )


def _without_speakers(text: str) -> str:
    """The name stays where the speaker changes, so that two people's lines never make one pattern."""
    lines = [(line, _SPEAKER.match(line)) for line in text.split("\n")]
    line_counts = Counter(prefix["name"] for _, prefix in lines if prefix)
    plain = []
    speaker = None
    for line, prefix in lines:
        if prefix and line_counts[prefix["name"]] > 1:
            if prefix["name"] != speaker:
                plain.append(f"from {prefix['name']}")
            plain.append(line[prefix.end() :])
        else:
            plain.append(line)
        speaker = prefix["name"] if prefix else speaker
    return "\n".join(plain)


def blocks_of(text: str) -> list[tuple[int, str]]:
    """The stretches between the marks, each with the count of the lines above it. The first is never code."""
    if not any(sign in text for sign in _SIGN_OF_A_MARK):  # far quicker than the search
        return [(0, text)]
    blocks = []
    start = lines = 0
    marks = (match for match in _MARK.finditer(text) if match["mark"])
    for mark in islice(marks, _MOST_BLOCKS):
        blocks.append((lines, text[start : mark.start()]))
        lines += text.count("\n", start, mark.end())
        start = mark.end()
    return [*blocks, (lines, text[start:])]
