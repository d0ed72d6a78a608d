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


@pytest.mark.parametrize("flags", [(), ("--missing-as", "0")])
def test_an_item_that_takes_two_rows_counts_once_and_says_so(result, flags):
    rows = [["obs", "pred", "memo"], ["", "", "a"], ["", "", "b"], [0, 0, "c"]]
    found = result(xlsx({"A": rows}, [("A2:A3", 1), ("B2:B3", 1)]), *flags)
    assert tuple(found["counts"].values()) == (1, 0, 0, 1)
    assert "part of the item above (line 3)" in found["warnings"][0]


def test_a_row_with_its_own_id_is_an_item_though_both_labels_are_merged(cells):
    rows = [["obs", "pred", "id"], ["", "", 1], ["", "", 2], [0, 0, 3]]
    assert cells(xlsx({"A": rows}, [("A2:A3", 1), ("B2:B3", 1)])) == (2, 0, 0, 1)


def test_a_subtotal_within_a_merged_group_is_no_item(cells):
    rows = [["obs", "id", "score"], ["", 1, 0.9], ["", 2, 0.4], ["", "平均", 0.65], [0, 3, 0.1]]
    assert cells(xlsx({"A": rows}, [("A2:A4", 1)])) == (1, 0, 1, 1)


def test_a_header_of_two_rows_keeps_the_truth_that_is_named_above(cells):
    top = [["id", "Actual", "Predicted", ""], ["", "", "Class", "Probability"]]
    rows = [*top, [1, 1, 1, 0.9], [2, 1, 0, 0.4], [3, 0, 1, 0.6], [4, 0, 0, 0.1]]
    as_csv = "\n".join(",".join(map(str, row)) for row in rows)
    assert cells(xlsx({"A": rows})) == cells(as_csv) == (1, 1, 1, 1)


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


def test_a_subtotal_within_a_merged_table_of_counts_leaves_the_counts_in_use(cells):
    rows = [*GROUPED[:3], ["", "小計", 5], *GROUPED[3:], ["", "小計", 5]]
    assert cells(xlsx({"A": rows}, [("A2:A4", 1), ("A5:A7", 0)])) == (4, 2, 1, 3)
