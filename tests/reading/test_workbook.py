import pytest
from workbooks import xlsx

GROUPED = [["obs", "pred", "n"], ["", 1, 4], ["", 0, 1], ["", 1, 2], ["", 0, 3]]


@pytest.mark.parametrize(
    ("corner", "merged"),
    [((0, 0), [("A2:A3", 1), ("A4:A5", 0)]), ((2, 1), [("B4:B5", 1), ("B6:B99", 0)])],
)
def test_a_label_merged_down_its_group_holds_for_each_row(result, corner, merged):
    found = result(xlsx({"A": GROUPED}, merged, corner))
    assert (tuple(found["counts"].values()), found["warnings"]) == ((4, 2, 1, 3), [])


def test_an_item_that_takes_two_rows_counts_once(cells):
    rows = [["obs", "pred", "x"], ["", "", "a"], ["", "", "b"], [0, 0, "c"]]
    assert cells(xlsx({"A": rows}, [("A2:A3", 1), ("B2:B3", 1)])) == (1, 0, 0, 1)


def test_a_heading_over_several_filled_columns_is_refused(refusal):
    rows = [[], ["OK", "NG", "OK", "NG"], [1, 0, 1, 0], [0, 1, 1, 0]]
    book = xlsx({"A": rows}, [("A1:B1", "正解"), ("C1:D1", "予測")])
    assert 'line 1: the heading "正解" spans several columns' in refusal(book)


def test_cells_merged_across_only_to_widen_them_read_as_usual(cells):
    merged = [("A1:B1", "obs"), ("A2:B2", 1), ("A3:B3", 0)]
    assert cells(xlsx({"A": [["", "", "pred"], ["", "", 1], ["", "", 1]]}, merged)) == (1, 1, 0, 0)


def test_a_blank_is_said_to_be_perhaps_an_error(result):
    (warning,) = result(xlsx({"A": [["obs", "pred"], [1, 1], [1, ""], [0, 0]]}))["warnings"]
    assert "is empty or an error such as #N/A (line 3)" in warning
