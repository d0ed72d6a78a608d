"""A question for each refusal and doubt, with the controls that answer it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from precision_recall._reading.cells import is_number, label_key
from precision_recall._reading.problems import Doubt, Fix, Problem
from precision_recall._reading.scores import number
from precision_recall._reading.table import Preview
from precision_recall._report.phrases import say
from precision_recall._text.numbers import short_percent
from precision_recall._text.quoting import fill
from precision_recall._views.markup import h, join
from precision_recall_site.browser.controls import Choice, action, button, select
from precision_recall_site.browser.voice import Voice

_BUTTONS = 6  # more answers than this go in a select


def asked(problem: Problem) -> list[Fix]:
    """One thing at a time: the other columns can wait until the truth's is known."""
    return problem.fixes[:1] if problem.key == "no_columns" else problem.fixes


def _controls(fixes: Sequence[Fix], id_: str, voice: Voice) -> Iterator[Markup]:
    offers: Mapping[str, str] = voice.words["offers"]
    asks: dict[str, list[Markup]] = {}
    for setting, offered in fixes:
        values = list(dict.fromkeys(offered))
        if setting in offers:
            value = number(values[0])
            text = short_percent(value, voice.lang, 2) if "min_" in setting else values[0]
            goal = button(voice.say("offers", setting, value=text), "goal", {setting: value})
            asks.setdefault("goal", []).insert(0, goal)
        elif len(values) > _BUTTONS:
            field = select(Choice(setting, values), f"{id_}-{setting}", voice)
            yield h.label(h.b(voice.say("questions", setting)), field, class_="sheet__ask")
        else:
            text = voice.words["values"].get(setting, "{value}")
            asks[setting] = [button(fill(text, voice.lang, value=x), setting, x) for x in values]
    for setting, buttons in asks.items():
        yield _ask(voice.say("questions", setting), buttons)


def _ask(question: str, controls: object) -> Markup:
    return h.fieldset(h.legend(question), controls, class_="sheet__ask")


def question(cause: str, *controls: object) -> Markup:
    return h.div(h.p(cause), h.div(controls, class_="screen-only"), class_="sheet__question")


def offer(problem: Doubt, voice: Voice) -> Markup:
    return join(_controls(problem.fixes, f"sheet-{problem.key}", voice))


def _amendments(doubt: Doubt, preview: Preview, voice: Voice) -> Iterator[Markup]:
    """Where the command can only ask for the file to be mended, the page mends it as it reads."""
    facts: Mapping[str, Any] = doubt.facts
    if not (read := preview.columns):
        return

    def count_as(meant: str, *amended: tuple[str, str, str]) -> Markup:
        return button(voice.say("values", "missing_as", value=meant), "amended", amended)

    if doubt.key in ("bad_score", "bad_label"):
        cell, text = facts["value"], voice.say("leave_out", value=facts["value"])
        use = button(text, "amended", [(facts["column"], cell, "")])
        yield _ask(voice.say("questions", "skip"), use)
    elif doubt.key == "lookalike":
        cell, meant = facts["label"], facts["usual"]
        both = ((column, cell, meant) for column in (read.truth_name, read.other_name))
        yield _ask(voice.say("same", value=cell), count_as(meant, *both))
    elif doubt.key in ("other_vocabulary", "only_pred"):
        cell, *rest = facts.get("preds") or facts["labels"]
        truths = facts.get("truths") or [x for x in preview.labels if x not in (cell, *rest)]
        paired = "preds" in facts and len(truths) == 2 and len(rest) == 1  # one answer does both
        answers = (
            count_as(
                meant,
                (read.other_name, cell, meant),
                *((read.other_name, rest[0], x) for x in truths if paired and x != meant),
            )
            for meant in truths
        )
        if len(rest) < len(truths) <= _BUTTONS:
            yield _ask(voice.say("which_label", value=cell), answers)


def _may_lack_headings(preview: Preview) -> bool:
    """Unless the first row reads as headings: words that come nowhere below."""
    below = {label_key(cell) for row in preview.rows for cell in row.cells}
    names = [label_key(name) for name in preview.names if name]
    return not names or any(is_number(name) or name in below for name in names)


def refusal(problem: Problem, preview: Preview, voice: Voice, pasted: bytes | None) -> Markup:
    fixes, read = asked(problem), preview.columns
    controls = []
    if read and read.role == "pred" and any(fix.setting == "pred" for fix in fixes):
        cells = (cell for row in preview.rows for cell in row.cells[read.other : read.other + 1])
        if all(is_number(label_key(cell)) for cell in cells if cell.strip()):
            use = button(voice.say("as_score"), "score", read.other_name)
            controls.append(_ask(voice.say("maybe_score", column=read.other_name), use))
            fixes = [x for x in fixes if (x.setting, *x.values) != ("score", read.other_name)]
    amendments = list(_amendments(problem, preview, voice))
    controls += [*amendments, *_controls(fixes, "sheet-refusal", voice)]
    if problem.key == "matrix":
        controls.append(h.a(voice.say("calculator"), href="../calculator/", class_="button"))
    if pasted is not None and problem.key in ("no_header", "no_columns"):
        width = pasted.partition(b"\n")[0].count(b"\t") + 1  # as a spreadsheet copies its cells
        header = "\t".join(voice.say("column", number=at + 1) for at in range(width))
        if width > 1 and (problem.key == "no_header" or _may_lack_headings(preview)):
            add = action(voice.say("add_header"), "head", header)
            controls.insert(0, _ask(voice.say("headless"), add))
    way_out = "another" if pasted is None else "edit"
    said = (problem.gist if amendments else problem.cause)(voice.lang)
    return question(said, controls or action(voice.say(way_out), way_out))


def doubts(found: Sequence[Doubt], preview: Preview, voice: Voice) -> Iterator[Markup]:
    """Doubts that the same answer settles are one question."""
    causes: dict[tuple[Markup, tuple[Fix, ...]], list[Doubt]] = {}
    for doubt in found:
        answers = join(_amendments(doubt, preview, voice)), tuple(_fixes(doubt, preview, voice))
        causes.setdefault(answers, []).append(doubt)
    for at, ((amendments, fixes), alike) in enumerate(causes.items()):
        said = "\n".join((x.gist if amendments else x.cause)(voice.lang) for x in alike)
        keep = button(voice.say("keep"), "keep", [x.cause(voice.lang) for x in alike])
        yield question(said, amendments, _controls(fixes, f"sheet-doubt-{at}", voice), keep)


def _fixes(doubt: Doubt, preview: Preview, voice: Voice) -> Iterator[Fix]:
    read, labels = preview.columns, preview.labels
    in_use = {"truth": read.truth_name, str(read.role): read.other_name} if read else {}
    for setting, values in doubt.fixes:
        # For a blank, the command suggests a new label. These are the file's, or in its language.
        if setting == "missing_as" and not doubt.facts.get("value"):
            if 2 < len(labels) <= _BUTTONS:
                values = labels
            elif len(labels) == 1 and values == ["none"]:
                values = [say("rest", voice.lang, positive=labels[0])]
        if set(values) - {in_use.get(setting)}:  # or there is only "keep" to choose
            yield Fix(setting, tuple(values))
