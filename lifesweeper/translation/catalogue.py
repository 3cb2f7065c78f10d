"""A language other than English: its sentences from a .po file, and its numbers, dates and lists by Babel."""

import gettext
import io
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Literal

from babel import Locale, dates, lists, numbers
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from lifesweeper.language import Language


class Catalogue(gettext.GNUTranslations, Language):
    """It is compiled as it is opened, so no copy can go stale. A missing or fuzzy message stays English."""

    def __init__(self, po_file: Path) -> None:
        self._locale = Locale(po_file.stem)
        with po_file.open(encoding="utf-8-sig") as lines:
            messages = read_po(lines, self._locale)
        compiled = io.BytesIO()
        write_mo(compiled, messages)
        compiled.seek(0)
        super().__init__(compiled)

    def number(self, value: float, places: int) -> str:
        return numbers.format_decimal(round(value, places), f"#,##{0:.{places}f}", self._locale)

    def percentage(self, share: float) -> str:
        return numbers.format_percent(share, locale=self._locale, decimal_quantization=False)

    def day(self, when: date) -> str:
        return dates.format_skeleton("yMMdd", when, locale=self._locale)

    def month(self, when: date) -> str:
        return dates.format_date(when, "LLLL y", self._locale)

    def weekday(self, when: date) -> str:
        return dates.format_date(when, "cccccc", self._locale)

    def listed(self, parts: Sequence[str], last_link: Literal["and", "or"]) -> str:
        return lists.format_list(parts, "or" if last_link == "or" else "standard", self._locale)
