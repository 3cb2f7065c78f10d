"""A language that is 40% longer than English, and in which every word can be told from English."""

import re
from functools import cache

from lifesweeper.language import Language
from tools.translate.checks import forms_of
from tools.translate.messages import template

MARK = "ñ"

english_messages = cache(template)


def longer(text):
    words = r"(?<![{\w])[A-Za-z]+"
    return re.sub(words, lambda word: word[0] + MARK * round(len(word[0]) * 0.4), text)


def english_words_in(text):
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if MARK not in word.lower()]


class Longer(Language):
    """Like a real catalogue, it has only the messages that are extracted for translators."""

    def __init__(self):
        super().__init__()
        self._known = {(message.context, forms_of(message.id)[0]) for message in english_messages()}

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return longer(form) if (None, one) in self._known else form

    def pgettext(self, context, message):
        if (context, message) not in self._known:
            return message
        return longer(message)

    def number(self, value, places):
        return super().number(value, places).translate(str.maketrans(",.", ".,"))

    def percentage(self, share):
        return super().percentage(share).replace(".", ",")

    def listed(self, parts, last_link):
        return super().listed(parts, longer(last_link))

    def month(self, when):
        return longer(super().month(when))

    def weekday(self, when):
        return longer(super().weekday(when))
