"""What a column's name says that it holds."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from precision_recall._reading.cells import fold

Role = Literal["truth", "pred", "score"]

# How firmly a name claims its role. `prob_spam` is only a hint: it may be for either class.
# A loose name has other words too, as in `actual_churn`, and counts only where no other does.
LOOSE_GENERAL, LOOSE, HINT, GENERAL, SPECIFIC = range(1, 6)

_WORDS = {
    "truth": "truth true actual actuals obs observed gold target targets ytest 正解 実際 真値 真の",
    "pred": "pred preds predict predicted prediction predictions yhat 予測 判定 推論",
    "score": "score scores prob probs proba probability probabilities スコア 確率",
    "general": "label labels class classes y ラベル クラス",
    "filler": "type category value ground model ai is name "
    "値 結果 区分 種別 分類 カテゴリ モデル の",
}
_KIND = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_LOOSE_KIND = _KIND | dict.fromkeys(["gt", "expected", "実績"], "truth")
_ANY_WORD = re.compile("|".join(sorted(_KIND, key=len, reverse=True)))
_NAME = re.compile(f"(?:{_ANY_WORD.pattern})+")
# The rest must be words too: "predscore" is pred and score, not preds.
_WORD = re.compile(f"(?:{_ANY_WORD.pattern})(?=(?:{_ANY_WORD.pattern})*$)")
_LOOSE_WORD = re.compile("|".join(["[a-z]+", *(x for x in _LOOSE_KIND if not x.isascii())]))
_SCORE_WORD = re.compile(r"\b(?:scores?|prob(?:s|a|ability)?)(?![a-z])|スコア|確率")
_BY_MACHINE = {"model", "ai", "モデル", "llm", "gpt", "auto", "output", "pseudo"}
# Columns about a label that hold none, such as prediction_time or 判定理由.
_ASIDE = re.compile(
    r"\b(date|time|timestamp|at|reason|conf|confidence|correct|positives?|negatives?|count)\b"
    r"|[日者率数]|時[刻間]|理由|根拠|不正解|[信頼]度"
)
_COUNTS = frozenset({"count", "freq", "n", "件数", "度数"})
_WEIGHTS = re.compile(
    r"(sample |case |row )?(counts?|weights?|wts?)|frequency|cnt|cases"
    r"|(n|num|number)( of)? (samples|rows|cases|items|obs|records)|重み|ウェイト|[人個枚]数|頻度"
    r"|(count of|個数|データの個数|カウント) .+"  # as a pivot table heads it
)
_ID = re.compile(r"(.*[ _.])?(id|no\.?|index|row|#)|.*番号")
_VERDICT = re.compile(r"判定 ?(結果)?")  # a prediction, or whether one was right
_CORRECT = re.compile(r"正解|(is )?true|予測 ?結果")  # these may mean that too
_RIGHT_OR_WRONG = re.compile(r"正誤|正否|一致|的中|correct|match|error")
_ANSWER = re.compile(
    r"出力|回答|推定|検[知出](?!数)|\b(output|answer|response|completion|decision|flagged)\b"
)
_THRESHOLD = re.compile(r"thresh|cut ?off|しきい値|閾値|カットオフ")
_LONGEST_NAME = 60


class Claim(NamedTuple):
    role: Role | None = None
    rank: int = 0


@lru_cache(1 << 16)  # each name is asked about several times, and there may be thousands
def claim(name: str, loose: bool = False) -> Claim:
    """
    >>> [claim(name, loose=True).role for name in ("y_true", "正解（0/1）", "BertPred", "prob_ham")]
    ['truth', 'truth', 'pred', 'score']
    """
    if len(name) > _LONGEST_NAME or not (loose or _ANY_WORD.search(fold(name))):
        return Claim()
    text = spaced(name)
    if _NAME.fullmatch(joined := text.replace(" ", "")):
        return _by_words(set(_WORD.findall(joined)), SPECIFIC, GENERAL)
    if _SCORE_WORD.search(text):
        return Claim("score", HINT)
    if not loose or _ASIDE.search(text):
        return Claim()
    found = _by_words(set(_LOOSE_WORD.findall(text)) - {"y"}, LOOSE, LOOSE_GENERAL)
    return Claim() if found.role == "score" else found


def _by_words(words: set[str], specific: int, general: int) -> Claim:
    kinds = {_LOOSE_KIND.get(word) for word in words}
    if "score" in kinds:
        # predicted_class_probability is a confidence, and prob_true is for one class.
        unsure = "truth" in kinds or ("pred" in kinds and "general" in kinds and "y" not in words)
        return Claim("score", HINT if unsure else specific)
    if "pred" in kinds:
        return Claim("pred", specific) if "truth" not in kinds or "target" in words else Claim()
    if "truth" in kinds:
        return Claim("truth", specific)
    return Claim("truth", general) if "general" in kinds and not words & _BY_MACHINE else Claim()


def is_count(name: str) -> bool:
    return fold(name) in _COUNTS


def may_be_count(name: str) -> bool:
    """Whether the column could say how much each row weighs."""
    return is_count(name) or bool(_WEIGHTS.fullmatch(spaced(name)))


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(fold(name)))


def is_general(name: str) -> bool:
    return claim(name, loose=True).rank in (GENERAL, LOOSE_GENERAL)


def is_threshold(name: str) -> bool:
    return bool(_THRESHOLD.search(spaced(name)))


def is_answer(name: str) -> bool:
    """Whether a column may hold what a model said, though it is not named as a prediction."""
    words = spaced(name)
    return bool(_ANSWER.search(words) or _BY_MACHINE & set(_LOOSE_WORD.findall(words)))


def is_verdict(name: str) -> bool:
    """Whether a column is named as the mark of a right or wrong prediction."""
    return bool(_RIGHT_OR_WRONG.search(spaced(name)))


def may_be_verdict(name: str) -> bool:
    """Whether a column taken for the truth or the predictions could be such a mark instead."""
    words = spaced(name)
    return bool(_VERDICT.fullmatch(words) or _CORRECT.fullmatch(words) or not claim(name).role)


def may_judge(name: str, other: str) -> bool:
    """Whether a column taken for predictions may only say if those in the other were right."""
    answers = _ANSWER.search(spaced(other)) or claim(other, loose=True).role == "pred"
    return bool(answers and _VERDICT.fullmatch(spaced(name)))


def subject(name: str) -> set[str]:
    """The words that say what a column is about.

    >>> subject("actual_churn") == subject("ChurnProbability") == {"churn"}
    True
    """
    japanese = re.sub("|".join(x for x in _LOOSE_KIND if not x.isascii()), " ", spaced(name))
    return set(japanese.split()) - _LOOSE_KIND.keys()


def mentions(name: str, label: str) -> bool:
    """Whether a column's name holds a label as a word of its own.

    >>> mentions("ProbSpam", "spam"), mentions("陽性確率", "陽性"), mentions("champion", "ham")
    (True, True, False)
    """
    word, name = spaced(label), spaced(name)
    before, after = ("(?<![0-9])", "(?![0-9])") if label.isdigit() else ("(?<![a-z])", "(?![a-z])")
    return bool(word and word in name and re.search(before + re.escape(word) + after, name))


def spaced(name: str) -> str:
    """A name's words, however they were joined."""
    return re.sub(r"[\W_]+", " ", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).strip()
