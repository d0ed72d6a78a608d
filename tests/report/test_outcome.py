"""What a page builds on, and that each refusal's advice leads to a report."""

import re
import shlex
import subprocess
import sys

import pytest
from predictions import labelled, scored
from workbooks import xlsx

from precision_recall._reading.settings import Settings
from precision_recall._report.outcome import examine
from precision_recall._report.results import with_goal
from precision_recall._text.catalogue import LANGS, words

SPAM = ("spam", "not spam")
TABLE = [["obs", "pred"], [1, 1], [0, 0]]
IDS = "label,pred,answer\n" + "".join(f"id{i},{i % 2},{i % 2}\n" for i in range(10_001))

# For each refusal with advice: a file, the flags that draw it, and what a user would put for COL.
ADVISED = {
    "unknown_encoding": (labelled("obs,pred,x", row="{},{},\x81").encode("latin-1"), "", ""),
    "wrong_encoding": (labelled("正解,予測").encode("cp932"), "--encoding utf-8", ""),
    "which_sheet": (xlsx({"May 1": TABLE, "June": TABLE}), "", ""),
    "no_sheet": (xlsx({"A": [["a", "b"], [1, 1]], "B": [["Notes"]]}), "", "a b"),
    "no_such_sheet": (xlsx({"A": TABLE}), "--sheet B", ""),
    "no_sheets": (labelled(), "--sheet B", ""),
    "no_columns": (labelled("a,b"), "", "a b"),
    "no_truth": (labelled("a,pred"), "", "a"),
    "no_prediction": (labelled("obs,b"), "", "b"),
    "no_score": (scored("obs,b"), "--beta 1", "b"),
    "no_such_column": (labelled(), "--pred guess", ""),
    "tied_columns": (labelled("True $label,gold,pred", row="{0},{0},{1}"), "", ""),
    "which_truth": (labelled("expected,actual"), "", "actual"),
    "same_column": (labelled(), "--truth y_pred --pred y_pred", ""),
    "whose_score": (scored("obs,credit score", SPAM), "--positive spam", ""),
    "no_rows": ("obs,pred\n1,\n,1\n", "", ""),
    "no_values": (xlsx({"A": [["obs", "pred"], [1, ""], ["", 1]]}), "", ""),
    "many_classes": (IDS, "", ""),
    "all_different": (IDS[:500].rpartition("\n")[0], "", ""),
    "scores_as_pred": (scored("obs,pred", SPAM, lambda score: score * 7 - 3), "--pred pred", ""),
    "other_vocabulary": (labelled("class,pred,answer", row="x,{1},{0}"), "", ""),
    "which_positive": (labelled(truth=("-1", "1")), "", ""),
    "no_such_label": (labelled(truth=SPAM[::-1]), "--positive ham", ""),
    "no_threshold": (scored(write=lambda score: score * 100), "", ""),
    "out_of_reach": ("obs,score\n0,0.9\n1,0.8\n1,0.7\n", "--min-precision 0.9", ""),
    "no_positives": ("obs,score\n0,0.9\n", "--min-recall 0.9", ""),
}
# Advice that names a flag and leaves its value to the user.
CHOICES = {
    "no_sheets": {},
    "no_such_column": {"--pred": "y_pred"},
    "same_column": {"--truth": "y_true"},
    "many_classes": {"--truth": "answer"},
    "all_different": {"--truth": "answer"},
    "other_vocabulary": {"--truth": "answer"},
}
REPLACES = {"--score": "--pred", "--threshold": "--min-recall"}
READY = re.compile(r"""--[a-z-]+[ =](?:"[^"]*"|'[^']*'|[\w.-]+)(?= or |$| を| の| ま| で)""", re.M)


def test_every_refusal_with_advice_is_followed_below():
    refusals = words("refusals", "en")
    advised = {key for key, x in refusals.items() if isinstance(x, dict) and "advice" in x}
    assert advised == set(ADVISED)


@pytest.mark.parametrize("key", ADVISED)
def test_following_a_refusal_s_advice_gets_a_report(report, key):
    content, given, columns = ADVISED[key]
    flags, columns = dict(zip(*[iter(given.split())] * 2, strict=True)), columns.split()

    def attempt():
        return report(content, *(f"{flag}={value}" for flag, value in flags.items()))

    done = attempt()
    cause = re.split(r"\{[^}]*\}", words("refusals", "en")[key]["cause"])
    assert all(part in done.err for part in cause)
    if key in CHOICES:
        assert all(flag in done.err for flag in CHOICES[key])
        flags = {x: value for x, value in flags.items() if x != "--sheet"} | CHOICES[key]
        done = attempt()
    for _ in range(3):  # one answer may lead to the next question
        if not done.code:
            break
        advice = done.err.splitlines()[-1]
        if asked := re.findall(r"(--\w+) COL", advice):
            flags.update(zip(asked, columns, strict=False))
        else:
            ready = [x for x in READY.findall(advice) if not x.endswith((" and", " or"))]
            flag, value = shlex.split(ready[0].replace("=", " ", 1))
            flags.pop(REPLACES.get(flag), None)
            flags[flag] = value
        done = attempt()
    assert done.code == 0, done.err


@pytest.mark.parametrize("lang", LANGS)
def test_no_cause_that_a_page_shows_names_a_flag(lang):
    entries = words("doubts", lang) | words("refusals", lang)
    named = {key for key, x in entries.items() if isinstance(x, dict) and "--" in x["cause"]}
    assert named == {"usage", "html_is_input", "html_is_data"}


def test_a_refused_file_can_still_be_shown():
    book = xlsx({"Empty": [], "Data": [["Title"], ["a", "b"], ["spam", "ham"], ["ham", "ham"]]})
    preview, _, problem = examine(book, Settings())
    assert (preview.sheets, preview.sheet, preview.names) == (["Empty", "Data"], "Data", ["a", "b"])
    assert preview.rows == [(["spam", "ham"], 3), (["ham", "ham"], 4)]
    assert dict(problem.fixes) == {role: ["a", "b"] for role in ("truth", "pred", "score")}
    preview, _, problem = examine(book, Settings(truth="a", pred="b"))
    assert (preview.labels, problem.key) == (["spam", "ham"], "which_positive")


def test_mistakes_are_listed_by_the_file_s_lines_at_any_threshold():
    content = 'Title\ntext,obs,score\n"a\nb",1,0.4\n\ncount,0,0.6\nc,,0.9\nd,0,0.8\ne,1,0.7\n'
    report = examine(content.encode(), Settings()).report

    def lines(report):
        return [report.table.lines[report.mistakes(cell)].tolist() for cell in ("fp", "fn")]

    assert lines(report) == [[6, 8], [3]]
    assert lines(with_goal(report, {"threshold": 0.75})) == [[8], [3, 9]]


def test_a_report_needs_no_terminal():
    code = (
        "import sys, precision_recall._report.outcome, precision_recall._report.document, "
        "precision_recall._report.serial; sys.exit(bool({'rich', 'argparse'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_points_taken_for_predictions_are_offered_as_scores():
    problem = examine(b"obs,pred\nyes,12\nno,3\nno,7\n", Settings()).problem
    assert problem.fixes[0] == ("score", ["pred"])
