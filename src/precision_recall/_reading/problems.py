"""Doubts and refusals, as data that can be worded in either language."""

import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from precision_recall._text.catalogue import Lang, words
from precision_recall._text.quoting import fill, shown

_SUGGESTED = 3


class Fix(NamedTuple):
    """A field of `Settings` or a key of its goal, with the values on offer, likeliest first."""

    setting: str
    values: Sequence[str]

    def flags(self, lang: Lang) -> str:
        """The first few as alternatives, each ready to paste."""
        either = str(words("refusals", lang)["or"])
        return either.join(map(self._flag, self.values[:_SUGGESTED]))

    def _flag(self, value: str) -> str:
        flag = "--" + self.setting.replace("_", "-")
        if re.fullmatch(r"\w[\w.-]*(?<!\.)", value):
            return f"{flag} {value}"
        # Double quotes work in Windows' shells too.
        quoted = shlex.quote(value) if re.search(r'["$`\\!]', value) else f'"{value}"'
        return f"{flag}{'=' if value.startswith('-') else ' '}{shown(quoted)}"


class Doubt:
    """A sign of a misread that falls short of proof, so it does not stop the report."""

    _catalogue = "doubts"
    accept: Sequence[Fix] = ()  # together, they say that the rows left out should stay out

    def __init__(self, key: str, /, *fixes: Fix, **facts: object) -> None:
        self.key, self.facts = key, facts
        self.fixes = [fix for fix in fixes if fix.values]

    def cause(self, lang: Lang) -> str:
        """What is amiss, and what to change in the file. It names no flag."""
        return self._worded("cause", lang)

    def gist(self, lang: Lang) -> str:
        """The cause's first sentence, which says what is amiss and asks for nothing."""
        cause = words(self._catalogue, lang)[self.key]["cause"]
        return fill(re.split(r"(?<=。)|(?<=\.)\s", cause)[0], lang, **self._facts(lang))

    def advice(self, lang: Lang) -> str:
        """The flags that settle it, if any do. A page shows `fixes` as controls instead."""
        return self._worded("advice", lang)

    def message(self, lang: Lang) -> str:
        wording = words("doubts", lang)
        flags = " ".join(fix.flags(lang) for fix in self.accept)
        accept = flags and wording["accept"].format(flags=flags)
        return str(wording["gap"]).join(filter(None, (self.cause(lang), self.advice(lang), accept)))

    def _worded(self, part: str, lang: Lang) -> str:
        template = words(self._catalogue, lang)[self.key].get(part, "")
        if "{flags}" in template and not self.fixes:
            return ""
        flags = _Verbatim(self.fixes[0].flags(lang) if self.fixes else "")
        return fill(template, lang, flags=flags, **self._facts(lang))

    def _facts(self, lang: Lang) -> dict[str, object]:
        """A fact that needs words of its own is a function of the language."""
        return {name: x(lang) if callable(x) else x for name, x in self.facts.items()}


class Problem(Doubt, Exception):
    """Bad input. The command prints it in the user's language and exits 2."""

    _catalogue = "refusals"
    encoding: str | None = None  # set where the wrong one could be the real cause

    def message(self, lang: Lang) -> str:
        read_as = words("refusals", lang)["read_as"].format(encoding=self.encoding)
        parts = self.cause(lang), self.encoding and read_as, self.advice(lang)
        return "\n".join(filter(None, parts))


class _Verbatim(NamedTuple):
    """Text that is safe already, and that `fill` must not shorten."""

    text: str

    def __str__(self) -> str:
        return self.text
