# What the browser's Python says about a reader's table. The report's own words are the library's.
read: { ja: こう読み取りました, en: How it was read }
row: { ja: 行, en: Row }
roles:
  truth: { ja: 正解, en: Truth }
  pred: { ja: 予測, en: Prediction }
  score: { ja: スコア, en: Score }
  count: { ja: 件数, en: Count }
selects:
  sheet: { ja: シート, en: Sheet }
  encoding: { ja: 文字化けしていたら, en: If the text is garbled }
  truth: { ja: 正解の列, en: Truth column }
  pred: { ja: 予測の列, en: Prediction column }
  score: { ja: スコアの列, en: Score column }
  positive: { ja: 見つけたいもの（正）, en: Class to find (positive) }
choose: { ja: 選んでください, en: Choose one }
unused: { ja: 使わない, en: Not used }
every_class: { ja: 全クラス, en: All classes }

# By the setting that answers it.
questions:
  sheet: { ja: どのシートを使いますか？, en: "Which sheet should be used?" }
  encoding: { ja: 別の文字コードで読み直しますか？, en: "Read it again in another encoding?" }
  truth: { ja: 正解（実際の結果）は、どの列ですか？, en: "Which column holds the truth (what really happened)?" }
  pred: { ja: 予測（OK/NG などの判定）は、どの列ですか？, en: "Which column holds the predictions (labels such as yes and no)?" }
  score: { ja: スコア（点数や確率）は、どの列ですか？, en: "Which column holds the scores (points or probabilities)?" }
  count: { ja: 件数は、どの列ですか？, en: "Which column says how many items a row stands for?" }
  positive: { ja: 見つけたいのは、どれですか？, en: "Which one do you want to find?" }
  missing_as: { ja: 空欄や NA に、意味はありますか？, en: "Does a blank or an NA mean something?" }
  skip: { ja: その行を除きますか？, en: "Leave those rows out?" }
  goal: { ja: しきい値を、どう決めますか？, en: "How should the threshold be set?" }
# The buttons that say more than their value.
values:
  missing_as: { ja: "「{value}」として数える", en: "Count it as “{value}”" }
  skip: { ja: "「{value}」の行を除く", en: "Leave out “{value}”" }
offers:
  threshold: { ja: "しきい値 {value} から始める", en: "Start from a threshold of {value}" }
  beta: { ja: F1 が最大になる値にする, en: Take the best F1 }
  min_precision: { ja: "Precision {value} 以上にする", en: "Ask for {value} precision" }
  min_recall: { ja: "Recall {value} 以上にする", en: "Ask for {value} recall" }
leave_out: { ja: "「{value}」の行を除く", en: "Leave out “{value}”" }
same: { ja: "「{value}」は、書き間違いですか？", en: "Is “{value}” a slip?" }
which_label: { ja: "予測の「{value}」は、正解のどれにあたりますか？", en: "Which true label does the prediction “{value}” stand for?" }
calculator: { ja: 計算機を開く, en: Open the calculator }
keep: { ja: このままでよい, en: Keep it as it is }
another: { ja: 別のファイルを選ぶ, en: Choose another file }
edit: { ja: 貼り付けた表を直す, en: Edit what you pasted }
headless: { ja: 見出しなしで貼り付けましたか？, en: "Did you paste it without headings?" }
maybe_score: { ja: "「{column}」は、点数や確率ですか？", en: "Does “{column}” hold points or probabilities?" }
as_score: { ja: スコアとして使う, en: Use it as the score }
add_header: { ja: 見出しの行を足す, en: Add a row of headings }
column: { ja: "列{number}", en: "Column {number}" }
# An answer in force, beside the button that takes it back.
answers:
  count: { ja: "「{value}」の列を件数としています。", en: "“{value}” gives each row’s count." }
  missing_as: { ja: "空欄は「{value}」として数えています。", en: "An empty cell counts as “{value}.”" }
  skip: { ja: "正解が「{value}」の行は除いています。", en: "Rows whose truth is “{value}” are left out." }
  amended: { ja: "{value} と読み替えています。", en: "Read as: {value}." }
blank: { ja: 空欄, en: blank }
undo: { ja: 取り消す, en: Undo }

result: { ja: 結果, en: Result }
meanings:
  precision: { ja: 取りすぎない率, en: Flags that were right }
  recall: { ja: 取り漏らさない率, en: Positives found }
pick_a_class:
  ja: 上の「見つけたいもの」でクラスを1つ選ぶと、そのクラスで間違えた行も見られます。
  en: Choose one class under “Class to find” to see the rows where it went wrong.

threshold: { ja: しきい値, en: Threshold }
errors: { ja: "見逃し {fn}件、誤検出 {fp}件", en: "Missed: {fn}, false alarms: {fp}" }
spoken:
  ja: "{errors}。Precision {precision}、Recall {recall}。"
  en: "{errors}. Precision {precision}, recall {recall}."
aim: { ja: 目標からしきい値を決める, en: Set the threshold from a goal }
aims:
  threshold: { ja: 目標なし（自分で決める）, en: No goal (set it by hand) }
  miss: { ja: 見逃しを抑える, en: Limit the misses }
  precision: { ja: Precision を保つ, en: Keep precision up }
  costs: { ja: コストの合計を最小にする, en: Lowest total cost }
  f1: { ja: F1 を最大にする, en: Best F1 }
# The words before and after each number.
fields:
  threshold: [{ ja: しきい値, en: Threshold }, ""]
  miss: [{ ja: 見逃し率は, en: Miss at most }, { ja: "% まで", en: "% of positives" }]
  precision: [{ ja: Precision は, en: Precision of at least }, { ja: "% 以上", en: "%" }]
  fn_cost: [{ ja: 見逃し1件のコスト, en: One miss costs }, ""]
  fp_cost: [{ ja: 誤検出1件のコスト, en: One false alarm costs }, ""]
invalid:
  threshold: { ja: しきい値を数で入れてください。, en: Enter the threshold as a number. }
  miss: &share { ja: 0 から 100 までの数を入れてください。, en: Enter a number from 0 to 100. }
  precision: *share
  costs:
    ja: どちらも 0 以上の数を、単位を付けずに入れてください。両方を 0 にはできません。
    en: Enter two numbers, without units, that are 0 or more and not both 0.
unchanged: { ja: しきい値は、前のままです。, en: The threshold has stayed as it was. }

mistakes: { ja: 間違えた行, en: Where it went wrong }
cells:
  fn: { ja: "見逃し（FN）{count}件", en: "Misses (FN): {count}" }
  fp: { ja: "誤検出（FP）{count}件", en: "False alarms (FP): {count}" }
first_rows: { ja: "最初の{count}行です。", en: "The first {count} rows." }
page_only:
  ja: この一覧は画面だけのもので、保存・印刷・コピーには入りません。
  en: These lists stay on the screen. They are not saved, printed or copied.

share: { ja: 人に伝える, en: Pass it on }
save: { ja: レポートを保存, en: Save the report }
print: { ja: 印刷, en: Print }
copy: { ja: この文をコピー, en: Copy this text }
paragraph:
  gap: { ja: "", en: " " }
  opening: { ja: "{items}件のデータで確かめました。", en: "We checked {items} prediction{items_s}." }
  skipped: { ja: "ほかの{items}件は除いています。", en: "We left out {items} more." }
  threshold: { ja: "スコアが {value} 以上のものを「{positive}」としています。", en: "A score of {value} or more counts as {positive}." }
  goal: { ja: "しきい値は、「{goal}」という基準で選びました。", en: "The threshold was chosen for {goal}." }
  miss: { ja: "見逃し率 {miss} 以下で、適合率が最大", en: "the best precision while missing at most {miss} of the positives" }
  metric: { ja: "{name}は{value}です。{sentence}", en: "{name} is {value}. {sentence}" }
  errors: { ja: "見逃しは{fn}件、誤検出は{fp}件でした。", en: "In all, {fn} {fn_were} missed and {fp} {fp_were} flagged wrongly." }
  macro:
    ja: "{classes}クラスの平均（マクロ平均）では、適合率が{precision}、再現率が{recall}です。"
    en: "Averaged over the {classes} classes (macro), precision is {precision} and recall is {recall}."
