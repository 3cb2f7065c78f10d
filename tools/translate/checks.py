"""What can be wrong with a translation."""

import gettext
import re
from collections.abc import Sequence
from functools import cache

from babel.messages import Catalog, Message

_BLANK = re.compile(r"\{[^{}]*\}|[{}]")


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """Babel holds a plain message as a string, and a plural one as several."""
    return [text] if isinstance(text, str) else list(text or [""])


def fault_of(message: Message, catalog: Catalog) -> str:
    """Empty if the message is translated, and will work."""
    english, forms = forms_of(message.id), forms_of(message.string)
    if not all(forms):
        return "it is not translated"
    if message.fuzzy:
        return "it is fuzzy: the English has changed"
    wanted = catalog.num_plurals if message.pluralizable else 1
    if len(forms) != wanted:
        return f"it needs {wanted} forms, not {len(forms)}"
    for index, form in enumerate(forms):
        needed = allowed = _blanks(english[-1])
        if message.pluralizable:
            allowed = allowed | _blanks(english[0]) | {"{count}"}
            # Russian's first form also serves 21 and 31, so it can't say "one" where English does.
            if _serves_only_one(catalog.plural_expr, index):
                needed = _blanks(english[0]) - {"{count}"}
        found = _blanks(form)
        if found - allowed:
            return f"{form!r} must not have {' '.join(sorted(found - allowed))}"
        if needed - found:
            return f"{form!r} lacks {' '.join(sorted(needed - found))}"
    return ""


def _blanks(text: str) -> set[str]:
    return set(_BLANK.findall(text))


@cache
def _serves_only_one(formula: str, index: int) -> bool:
    form_for = gettext.c2py(formula)
    return [count for count in range(200) if form_for(count) == index] == [1]
