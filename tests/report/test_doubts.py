import re
import shlex

import pytest
from bs4 import BeautifulSoup
from predictions import CELLS, labelled, scored

WORDS = labelled(truth=("hit", "other"))
WITH_ID = labelled("id,y_true,y_pred", row="7,{},{}")
THREE = "text,{},score\na,sport,0.8\nb,food,0.4\nc,travel,0.6\n"
PERFECT = "label,score\n" + "1,0.9\n0,0.2\n" * 15


def graded(header, row, marks="01"):
    """The usual rows, each with a mark for wrong or for right."""
    pairs = [line.split(",") for line in labelled().splitlines()[1:]]
    return "\n".join([header, *(row.format(a, b, marks[a == b]) for a, b in pairs), ""])


def with_features(table, *names):
    """Every row twice, once with 0 in each further column and once with 1."""
    header, *rows = table().splitlines()
    body = (row + f",{bit}" * len(names) for row in rows for bit in "01")
    return "\n".join([",".join([header, *names]), *body])


# The file, its flags, the thing that is named, and the flags that settle it.
SETTLED = {
    "blank": (labelled() + "1,\n", "", '"y_pred" is empty (line 12)', "--missing-as 0"),
    "none": ("gold,pred\nA,A\nB,None\nB,B\nC,C\n", "", '"None"', "--missing-as none"),
    "one class left": (labelled(truth=("1", "")), "", 'always "1"', "--missing-as 0"),
    "unknown": (WORDS + "unknown,hit\n", "--positive hit", '"unknown"', "--skip unknown"),
    "only true": (
        WORDS + "maybe,hit\n",
        "--positive hit",
        "never predicted: maybe.",
        "--skip maybe",
    ),
    "circle": (labelled(truth="○×") + "〇,○\n", "--positive ○", '"〇" (line 12)', "--skip 〇"),
    "full stop": (
        WORDS + "hit.,hit.\n",
        "--positive hit",
        '"hit." (line 12) looks like',
        '--skip "hit."',
    ),
    "typo": (
        WORDS + "other,other\n" * 9 + "ohter,ohter\n",
        "--positive hit",
        "ohter",
        "--skip ohter",
    ),
    "types": (labelled("obs,pred\nint,int"), "", "a second header row", "--skip int"),
    "rival": (
        labelled("ラベル,予測,正解", row="{0},{1},{1}"),
        "",
        'could be: "ラベル"',
        "--truth ラベル",
    ),
    "new rival": (labelled("label,pred,gt", row="{0},{1},{1}"), "", 'could be: "gt"', "--truth gt"),
    "count": (labelled("obs,pred,n", row="{},{},2"), "", '"n" was not used', "--count n"),
    "weight": (scored("obs,score,weight", row="{},{},2"), "", '"weight"', "--count weight"),
    "size": ("obs,pred,0\n0,0,4\n0,1,1\n1,0,2\n1,1,3\n", "", '"0" was not used', "--count 0"),
    "size first": ("k,obs,pred\n4,0,0\n1,0,1\n2,1,0\n3,1,1\n", "", '"k" was not', "--count k"),
    "size by group": ("obs,pred,k\n" + "0,0,4\n0,1,1\n1,0,2\n1,1,3\n" * 2, "", '"k"', "--count k"),
    "pivot": ("obs,pred,count_of_id\n1,1,30\n0,0,400\n", "", 'id" was not', "--count count_of_id"),
    "samples": (
        scored("obs,score,n_samples", row="{},{},2"),
        "",
        '"n_samples"',
        "--count n_samples",
    ),
    "groups with gaps": (
        "site,obs,pred,total\nA,1,1,30\nA,0,1,3\nA,0,0,400\nB,1,1,31\nB,1,0,4\nB,0,0,380\n",
        "",
        '"total" was not',
        "--count total",
    ),
    "verdict": (labelled("正解,出力,判定", row="{},{},1"), "", "right or wrong", "--pred 出力"),
    "expected": (
        scored("expected,actual,score", row="{0},{0},{1}") + "1,0,0\n",
        "",
        'could be: "expected"',
        "--truth expected",
    ),
    "own label": (THREE.format("label"), "--positive sport", "with itself", "--truth label"),
    "own cut": (PERFECT, "", "with itself", "--truth label"),
    "whose": (THREE.format("actual"), "--positive sport", "food, travel", "--score score"),
    "two scores": (scored(write=round), "", "only 0 and 1", "--pred y_score"),
    "graded": (graded("正解,AI,判定", "{0},{1},{2}"), "", 'may be in "AI"', "--pred AI"),
    "marked wrong": (
        graded("label,output,prediction_error", "{0},{1},{2}", marks="10"),
        "",
        'may be in "output"',
        "--pred output",
    ),
    "was correct": (
        graded("目視判定,予測,正解", "{0},{1},{2}"),
        "",
        'be: "目視判定"',
        "--truth 目視判定",
    ),
    "a grade as the score": (
        graded("target,output,score", "{0},{1},{2}"),
        "",
        '"output" may hold the predictions',
        "--pred output",
    ),
    "the model's label": (
        labelled("true_label,label,score", row="{},{},0.9") + "0,0,0.45\n",
        "",
        '"label" may hold the predictions',
        "--pred label",
    ),
    "named as a prediction": (
        scored("obs,score,predicted_churn", row="{},{},0"),
        "",
        '"predicted_churn" may hold',
        "--pred predicted_churn",
    ),
    "cut elsewhere": (
        "obs,score,x\n" + "".join(f"{at % 2},{at / 20},{int(at > 4)}\n" for at in range(20)),
        "",
        '"x" may hold',
        "--pred x",
    ),
    "ids counted": ("obs,pred,id\n0,0,400\n0,1,10\n1,0,20\n1,1,30\n", "", '"id"', "--count id"),
    "own threshold": (
        scored("obs,score,カットオフ値", row="{},{},0.25"),
        "",
        "default threshold",
        "--threshold 0.25",
    ),
    "counted by score": (
        "score,obs,users\n0.9,1,7\n0.9,0,2\n0.1,1,4\n0.1,0,11\n",
        "",
        '"users" was not',
        "--count users",
    ),
    "ticked boxes": (
        WORDS + "hit;other,hit;other\n",
        "--positive hit",
        "A list such as hit;other",
        '--skip "hit;other"',
    ),
    "scale": (scored(), "--threshold 50", "Write 50% as 0.5", '--threshold "50%"'),
}
# The ten usual rows, and one more that is no item.
ONE_TOO_MANY = {
    "total": (WITH_ID + "合計,5,4\n", "", "like totals (line 12)", "--skip 合計"),
    "total of ones": (WITH_ID + "合計,1,1\n", "", "as data (line 12)", "--skip 合計"),
    "a rate": (WITH_ID + ",正解率,70%\n", "", "like totals (line 12)", "--skip 正解率"),
    "no score": (scored() + "1,NA\n", "", '"y_score" is "NA" (line 12)', "--skip NA"),
    "no truth": (labelled() + ",1\n", "", '"y_true" is empty (line 12)', '--skip ""'),
    "note": (WITH_ID + "※速報値,,\n", "", '): "※速報値"', '--skip "※速報値"'),
    "note among blanks": (
        labelled("id,obs,pred", ("1", ""), row="7,{},{}") + "以上,,\n",
        "--missing-as 0",
        '): "以上"',
        "--skip 以上",
    ),
    "note as a truth": (labelled() + "(10 rows)\n", "", "a note", '--skip "(10 rows)"'),
    "words as a truth": (labelled() + "The end\n", "", "(line 12)", '--skip "The end"'),
    "note under counts": (
        "obs,pred,n\n1,1,4\n0,1,2\n1,0,1\n0,0,3\nAs of May,,\n",
        "",
        '): "As of May"',
        '--skip "As of May"',
    ),
    "margin": (
        "obs,pred,n\n1,1,4\n0,1,2\n1,0,1\n0,0,3\nAll,All,10\n",
        "",
        "like totals (line 6)",
        "--skip All",
    ),
}
SETTLED |= ONE_TOO_MANY
UNSETTLED = {
    "only predicted": (labelled() + "1,l\n", "", "never the truth: l."),
    "dressed answer": (
        labelled(truth=("a", "b"), pred=("a", "b.")) + "b,b.\n" * 3 + "a,b.\n" * 2,
        "--positive a",
        '"b." (line 8) looks like',
    ),
    "a threshold a row": ("obs,score,cutoff\n1,0.9,0.3\n0,0.1,0.6\n", "", '"cutoff" was not used'),
    "one class": ("obs,pred\n0,0\n0,1\n", "", 'always "0"'),
    "one prediction": ("obs,pred\n1,0\n0,0\n", "", "only in the truth column"),
    "absent": ("obs,pred\nham,ham\n", "--positive spam", '"spam" never appears'),
    "no such skip": (labelled(), "--skip unknwon", "Nothing was skipped for unknwon"),
    "fractions": (labelled("obs,pred,sample_weight", row="{},{},0.5"), "", "must be whole numbers"),
    "Japanese pivot": ("obs,pred,個数 / ID\n1,1,30\n0,0,400\n", "", '--count "個数 / ID"'),
    "shares": ("obs,pred,proportion\n1,1,0.25\n1,0,0.05\n0,0,0.7\n", "", '"proportion" was not'),
    "no heading": ("obs,pred,\n1,1,30\n1,0,20\n0,1,10\n0,0,400\n", "", "numbers with no heading"),
    "lists": ('obs,pred\n"[1, 2]","[1, 2]"\n[1],[1]\n[2],[2]\n', "", "such as [1, 2]"),
    "paired quotes": ('obs,pred,note\n1,1,"a\n0,0,b\n1,0,c"\n0,0,d\n', "", "open on line 2"),
    "quote in a label": (labelled() + '1",1\n', "", 'looks like "1"'),
    "backwards": (scored(truth=("0", "1")), "", "ROC AUC is under 0.5"),
    "confidence": (scored(write=lambda score: max(score, 1 - score)), "", "never under 0.5"),
    "chosen": (scored(), "--beta 1", "will look better here than on new ones"),
}


@pytest.mark.parametrize("case", SETTLED | UNSETTLED)
def test_a_doubt_reads_alike_in_the_terminal_the_page_and_the_json(report, result, tmp_path, case):
    content, flags, thing, *_ = (SETTLED | UNSETTLED)[case]
    assert thing in " ".join(result(content, *flags.split())["warnings"])
    args, out = (content, *flags.split(), "--lang", "ja"), tmp_path / "report.html"
    warnings = result(*args)["warnings"]
    shown = [f"注意: {text}" for text in warnings]
    assert report(*args, "--json").err.splitlines() == shown
    assert [x for x in report(*args, "--html", out).out.splitlines() if "注意" in x] == shown
    page = BeautifulSoup(out.read_text(encoding="utf-8"), "html.parser")
    assert [x.text.removeprefix("注意 ") for x in page.select(".warning")] == warnings


@pytest.mark.parametrize("case", SETTLED)
def test_the_flag_that_it_names_settles_it(result, case):
    content, flags, thing, fix = SETTLED[case]
    assert any(
        thing in text and fix in text for text in result(content, *flags.split())["warnings"]
    )
    after = result(content, *flags.split(), *shlex.split(fix))
    assert thing not in " ".join(after["warnings"])


@pytest.mark.parametrize("case", ONE_TOO_MANY)
def test_skipping_a_row_that_is_no_item_leaves_a_clean_report(result, case):
    content, flags, _, fix = ONE_TOO_MANY[case]
    found = result(content, *flags.split(), *shlex.split(fix))
    assert (tuple(found["counts"].values()), found["skipped"], found["warnings"]) == (CELLS, 1, [])


def test_no_skip_is_offered_that_would_take_good_rows_too(result):
    (warning,) = result(labelled() + "1,\n")["warnings"]
    assert "--skip" not in warning


def test_skipping_a_truth_says_nothing_about_missing_predictions(result):
    (warning,) = result(labelled() + "NA,1\n1,NA\n", "--skip", "NA")["warnings"]
    assert '"y_pred" is "NA"' in warning


def test_an_id_of_letters_with_blank_labels_is_an_item(cells):
    content = labelled("file,obs,pred", ("1", ""), row="a.png,{},{}")
    assert cells(content, "--missing-as", "0") == CELLS


@pytest.mark.parametrize(
    "content",
    [
        labelled(),
        scored(),
        "id,obs,pred\n1,1,1\n2,1,0\n3,0,1\n4,0,0\n",
        "obs,pred,id\n1,1,1\n1,0,2\n0,1,3\n0,0,4\n",
        "id,obs,pred\n17,1,1\n5,1,0\n32,0,1\n8,0,0\n",
        labelled("obs,pred,len", row="{},{},80"),
        labelled("正解,判定,正誤", row="{},{},1"),
        graded("正解,判定,正誤", "{0},{1},{2}"),
        graded("正解,予測,結果", "{0},{1},{2}"),
        "id,age,obs,pred\n1,34,1,1\n2,51,1,0\n3,28,0,1\n4,45,0,0\n",
        "obs,score,above_threshold\n1,0.9,1\n1,0.4,0\n0,0.6,1\n0,0.1,0\n",
        with_features(scored, "auto_renew", "Response", "travel_class", "credit_threshold"),
        with_features(labelled, "gold_member", "class", "購入実績"),
        graded("y_true,y_pred,result", "{0},{1},{2}"),
        scored("obs,score,smoker", row="{},{},1"),
        scored("obs,score,threshold", row="{},{},0.5"),
        "obs,score,class\n1,0.9,1\n1,0.2,0\n0,0.1,0\n",
        "obs,score,output\n1,0.9,1\n1,0.2,0\n0,0.1,0\n",
        labelled() + "\x1a",
        labelled("class,actual,predicted", row="first,{},{}"),
        labelled("label,label_text,pred", row="{0},x{0},{1}"),
        labelled("text,obs,pred", row='"a,1,1\nb,0,0\nc,1,0",{},{}'),
        "obs,pred\n" + "".join(f"{x},{x}\n" for x in ["C", "C#", "C++", "A+", "A-", "1", "-1"]),
        "obs,pred\n"
        + "typical,typical\nclass_a,class_a\n" * 20
        + "atypical,atypical\nclass_b,class_b",
    ],
)
def test_a_clean_file_gets_none(result, content):
    assert result(content)["warnings"] == []


def test_a_row_with_two_cells_filled_in_is_one_row(report):
    assert (
        "for 1 with an empty cell (line 12)" in report(labelled() + ",\n", "--missing-as", "0").out
    )


@pytest.mark.parametrize(
    "content",
    [
        graded("正解,AI,判定", "{0},{1},{2}"),
        graded("gold,generated,score", "{0},{1},{2}"),
        labelled("true_label,label,score", row="{},{},0.9"),
    ],
)
def test_the_first_flag_on_offer_gives_the_model_s_own_counts(result, content):
    first = re.search(r"--(pred|truth) \w+", " ".join(result(content)["warnings"]))
    found = result(content, *first[0].split())
    assert (tuple(found["counts"].values()), found["warnings"]) == (CELLS, [])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("obs,pred\n1,1\n,1\n,0\n0,0\n,1\n", "means the same as above"),
        (WITH_ID + "8,,\n9,,\n", '--skip ""'),
    ],
    ids=["ditto", "numbered but unused"],
)
def test_blanks_that_are_no_label_are_not_offered_one(result, content, said):
    (warning,) = result(content)["warnings"]
    assert said in warning
    assert "--missing-as" not in warning


def test_a_group_that_sums_the_others_is_questioned(result, cells):
    rows = "{0},1,1,4\n{0},0,1,2\n{0},1,0,1\n{0},0,0,3\n"
    content = "site,obs,pred,n\n" + rows.format("A") + rows.format("All")
    (warning,) = result(content, "--count", "n")["warnings"]
    assert warning.endswith("--skip All")
    assert cells(content, "--count", "n", "--skip", "All") == CELLS


def test_a_test_s_log_is_asked_about_its_truth_and_then_its_answers(result, cells):
    content = graded("expected,actual,score", "{0},{1},{2}")
    assert "--pred" not in " ".join(result(content)["warnings"])
    assert result(content, "--truth", "expected")["warnings"][0].endswith("--pred actual")


def test_several_totals_are_accepted_at_once(result):
    content = WITH_ID + "小計,5,4\n合計,5,4\n"
    assert result(content)["warnings"][0].endswith("--skip 小計 --skip 合計")
    assert result(content, "--skip", "小計", "--skip", "合計")["warnings"] == []


def test_each_closing_statistic_that_holds_labels_is_questioned(result):
    assert "(lines 12, 13)" in result(WITH_ID + "Max,1,1\nMin,0,0\n")["warnings"][0]
