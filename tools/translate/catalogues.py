"""Reading and writing the .po files."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from lifesweeper.translation import LANGUAGES
from tools.translate.messages import ROOT

TRANSLATED = [code for code in LANGUAGES if code != "en"]

HEADER = """\
# Life Sweeper in {name}.
#
# A language model translated these messages, and no native speaker has checked them.
# To correct one, change its msgstr and keep the {{blanks}} as they are. The game reads
# this very file, so there is nothing to compile. docs/languages.md has the glossary.
msgid ""
msgstr ""
"Project-Id-Version: Life Sweeper\\n"
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def path_of(code: str) -> Path:
    return ROOT / "assets" / "locale" / f"{code}.po"


def read(code: str) -> Catalog:
    """An empty catalogue for a language that is new."""
    if not path_of(code).exists():
        return Catalog(locale=code)
    with path_of(code).open("rb") as file:
        return read_po(file, locale=code, abort_invalid=True)


def write(code: str, catalog: Catalog) -> None:
    """Sorted, with no dates or places in the source, so that it changes only when a message does."""
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel takes the "% o" of "18% or" for a blank
    body = io.BytesIO()
    write_po(
        body, catalog, width=0, omit_header=True, ignore_obsolete=True, no_location=True, sort_output=True
    )
    name = catalog.locale.english_name if catalog.locale else code
    header = HEADER.format(name=name, code=code, plural_forms=catalog.plural_forms)
    path_of(code).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
