# The wording of every doubt. A `cause` names no flag, since a page asks with a control instead.
# Its first sentence must stand alone, since the page may quote just that.
# An `advice` that holds {flags} is left out where there is no value to offer.
gap: { ja: "", en: " " }
accept:
  ja: "除外のままでよければ、{flags} を付けると、この注意は消えます。"
  en: "To leave such rows out with no warning, add {flags}"

# Rows
missing:
  cause:
    ja: "列「{column}」が空の{rows:,}行を、除外しました（{where}）。"
    en: "Left out {rows:,} row{rows_s} where \"{column}\" is empty ({where})."
  advice:
    ja: "空欄に意味があるなら、{flags} のように、そのラベルを指定してください。"
    en: "Add {flags} if a blank stands for that label."
missing_in_workbook:
  cause:
    ja: "列「{column}」が空かエラー（#N/A など）の{rows:,}行を、除外しました（{where}）。"
    en: "Left out {rows:,} row{rows_s} where \"{column}\" is empty or an error such as #N/A ({where})."
  advice:
    ja: "空欄に意味があるなら、{flags} のように、そのラベルを指定してください。エラーのセルも、そのラベルとして数えます。"
    en: "Add {flags} if a blank stands for that label. Error cells will then count as that label too."
ditto:
  cause:
    ja: "列「{column}」が空の{rows:,}行を、除外しました（{where}）。「上と同じ」という意味なら、空欄を埋めてください。"
    en: "Left out {rows:,} row{rows_s} where \"{column}\" is empty ({where}). If a blank means the same as above, fill it in."
missing_cell:
  cause:
    ja: "列「{column}」が「{value}」の{rows:,}行を、除外しました（{where}）。"
    en: "Left out {rows:,} row{rows_s} where \"{column}\" is \"{value}\" ({where})."
  advice:
    ja: "これも数えるなら、{flags} のように、どのラベルとみなすかを指定してください。"
    en: "Add {flags} to count it as that label."
no_score:
  cause:
    ja: "列「{column}」が空の{rows:,}行を、除外しました（{where}）。数えるには、スコアを埋めてください。"
    en: "Left out {rows:,} row{rows_s} where \"{column}\" is empty ({where}). A row counts only with a score."
no_score_cell:
  cause:
    ja: "列「{column}」が「{value}」の{rows:,}行を、除外しました（{where}）。数えるには、スコアを埋めてください。"
    en: "Left out {rows:,} row{rows_s} where \"{column}\" is \"{value}\" ({where}). A row counts only with a score."
total:
  cause:
    ja: "合計などの集計に見える{rows:,}行を、除外しました（{where}）。データとして数えるには、その行の「{marks}」を書き換えてください。"
    en: "Left out {rows:,} row{rows_s} that looked like totals ({where}). To count such a row, replace the \"{marks}\" in it."
note:
  cause:
    ja: "「{value}」といった注記だけの{rows:,}行を、除外しました（{where}）。"
    en: "Left out {rows:,} row{rows_s} with nothing but a note ({where}): \"{value}\"."
counted_total:
  cause:
    ja: "「{marks}」とある{rows:,}行（{where}）は、集計の行かもしれませんが、データとして数えました。ほかの行でも使われているラベルが入っているためです。"
    en: "Counted {rows:,} row{rows_s} marked \"{marks}\" as data ({where}), though that may indicate a total. The labels there are also used in other rows."
  advice:
    ja: "集計の行なら、{flags} で除外できます。"
    en: "To leave totals out, add {flags}"
short:
  cause:
    ja: "見出しよりセルの少ない行が{rows:,}行あります（{where}）。欠けているのは右端のセルとみなしました。"
    en: "Found {rows:,} row{rows_s} with fewer cells than the header ({where}). The absent cells were taken to be the last ones."
swallowed:
  cause:
    ja: "{where}の引用符（\"）の中に、データらしい行があります。全体を1行として数えました。別々の行なら、引用符を消してください。"
    en: "The quotes (\") that open on {where} enclose what look like more rows, all counted as one. If they are rows, remove the quotes."
continued:
  cause:
    ja: "{rows:,}行（{where}）は、正解も予測も上の行と結合されていて、その行だけの ID や件数もないので、上の行と合わせて1件と数えました。別々に数えるには、結合を解いて、各行に正解と予測を入れてください。"
    en: "Took {rows:,} row{rows_s} as part of the item above ({where}): the truth and prediction cells are merged with the row above, and there is no separate ID or count. To count each row, unmerge those cells and fill in every row."
nothing_skipped:
  cause:
    ja: "除外するよう指定された {labels} は、列「{column}」にありません。"
    en: "Nothing was skipped for {labels}: column \"{column}\" has no such label."
  advice: { ja: "--skip を確かめてください。", en: "Check --skip." }

# Columns
rival_truth:
  cause:
    ja: "列「{column}」を正解として使いましたが、「{rivals}」も正解の列かもしれません。"
    en: "Column \"{column}\" was taken as the truth, but another column could be: \"{rivals}\"."
  advice: &which { ja: "{flags} で、使う列を選んでください。", en: "Say which, with {flags}" }
rival_pred:
  cause:
    ja: "列「{column}」を予測として使いました。この列が正誤（当たり・外れ）を表すだけなら、予測は列「{rival}」かもしれません。"
    en: "Column \"{column}\" was taken as the predictions. If it only marks each row right or wrong, the predictions may be in \"{rival}\"."
  advice: *which
unused_pred:
  cause:
    ja: "列「{column}」をスコアとして使いましたが、列「{rival}」が予測かもしれません。"
    en: "Column \"{column}\" was used as a score, but \"{rival}\" may hold the predictions."
  advice:
    ja: "予測なら {flags} を付けてください。スコアでよければ、--score でその列を指定します。"
    en: "Confirm the score column with --score, or add {flags}"
unused_threshold:
  cause:
    ja: "列「{column}」は使わず、既定のしきい値で数えました。"
    en: "Column \"{column}\" was not used: the counts are at the default threshold."
  advice: { ja: "その値で数えるなら、{flags} を付けてください。", en: "To use its value, add {flags}" }
unused_count:
  cause:
    ja: "列「{column}」は使わず、1行を1件として数えました。"
    en: "Column \"{column}\" was not used: each row counted as one item."
  advice:
    ja: "その行の件数を表す列なら、{flags} を付けてください。"
    en: "If it says how many items a row stands for, add {flags}"
unnamed_count:
  cause:
    ja: "見出しのない数の列は使わず、1行を1件として数えました。その行の件数を表す列なら、「件数」という見出しを付けてください。"
    en: "A column of numbers with no heading was not used: each row counted as one item. If it holds counts, give it the heading \"count\"."
  advice: { ja: "ほかの見出しなら、--count で指定します。", en: "Any other heading needs --count." }
unused_weight:
  cause:
    ja: "列「{column}」は使わず、1行を1件として数えました。重みとして使えるのは、0 以上の整数だけです。"
    en: "Column \"{column}\" was not used: each row counted as one item. Weights must be whole numbers, 0 or more."
  advice:
    ja: "件数（整数）の列を用意すれば、--count で指定できます。"
    en: "To weight the rows, name a column of whole-number counts with --count."

# Labels
absent:
  cause:
    ja: "「{positive}」は、ファイルに一度も現れません。"
    en: "\"{positive}\" never appears in the file."
  advice: { ja: "--positive を確かめてください。", en: "Check --positive." }
one_class:
  cause:
    ja: "列「{column}」の正解は、すべて「{label}」です。クラスが1つでは、見分ける力は測れません。"
    en: "The truth in \"{column}\" is always \"{label}\". One class cannot show how well classes are told apart."
  advice:
    ja: "列が違うなら、--truth で指定してください。"
    en: "If that is the wrong column, name another with --truth."
one_class_left:
  cause:
    ja: "除外した後に残った正解は、すべて「{label}」です（列「{column}」）。クラスが1つでは、見分ける力は測れません。"
    en: "In the rows that are left, \"{column}\" is always \"{label}\". One class cannot show how well classes are told apart."
  advice:
    ja: "除外した行がもう一方のクラスなら、{flags} を付けてください。"
    en: "If the rows left out are the other class, add {flags}"
one_prediction:
  cause:
    ja: "列「{column}」の予測は、すべて「{label}」です。もう一方のラベルは、正解の列にしかありません。"
    en: "The prediction in \"{column}\" is always \"{label}\". The other label appears only in the truth column."
  advice:
    ja: "列が違うなら、--pred で指定してください。"
    en: "If that is the wrong column, name another with --pred."
lookalike:
  cause:
    ja: "「{label}」（{line}行目）は「{usual}」によく似ていますが、別のラベルとして数えました。同じものなら、表記をそろえてください。"
    en: "\"{label}\" (line {line}) looks like \"{usual}\" but was counted as a separate label. If they mean the same thing, use one spelling."
  advice:
    ja: "その行を除外するには、{flags} を付けてください。"
    en: "To leave its rows out, add {flags}"
only_truth:
  cause:
    ja: "正解の列「{column}」にしかないラベルがあります: {labels}（最初は{line}行目）。書き間違いでないか、確かめてください。"
    en: "Column \"{column}\" holds labels that were never predicted: {labels}. Check their spelling, starting at line {line}."
  advice: &skip
    ja: "クラスでなければ、{flags} で除外できます。"
    en: "To leave out rows whose label is not a real class, add {flags}"
only_pred:
  cause:
    ja: "予測の列「{column}」にしかないラベルがあります: {labels}（最初は{line}行目）。書き間違いでないか、確かめてください。"
    en: "Column \"{column}\" holds labels that are never the truth: {labels}. Check their spelling, starting at line {line}."
  advice:
    ja: "列が違うなら、--pred で指定してください。"
    en: "If that is the wrong column, name another with --pred."
placeholder:
  cause:
    ja: "列「{column}」の「{labels}」を、クラスとして数えました。"
    en: "Counted as a class: \"{labels}\" in column \"{column}\"."
  advice:
    ja: "正解がわからないという意味なら、{flags} で除外できます。"
    en: "If it means that the truth is not known, add {flags}"
second_header:
  cause:
    ja: "「{labels}」は、最初の行（{line}行目）にしかありません。見出しの続きかもしれません。"
    en: "\"{labels}\" appears only in the first row (line {line}), which may be a second header row."
  advice: *skip
several_labels:
  cause:
    ja: "{label} のようなリストは、全体を1つのラベルとして数えました。ラベルごとに測るには、ラベルごとの 0/1 の列に分けてください。"
    en: "A list such as {label} was counted whole, as one label. To measure each label, give it its own columns of 0 and 1."
  advice:
    ja: "正解がリストになっている行を除外するには、{flags} を付けてください。"
    en: "To leave out the rows whose truth is such a list, add {flags}"

# Scores
own_label:
  cause:
    ja: "列「{truth}」を正解、「{column}」を「{positive}」のスコアとして読みましたが、どちらもモデルの出力なら、モデルを自分自身と比べています。正解の列を足してください。"
    en: "Column \"{truth}\" was taken as the truth, and \"{column}\" as the score for {positive}, but if the model wrote both, it is being compared with itself. Add a column of true labels."
  advice:
    ja: "本当に正解の列なら、{flags} を付けてください。"
    en: "If it really is the truth, add {flags}"
unnamed_score:
  cause:
    ja: "クラスが3つ以上ありますが、列「{column}」を「{positive}」のスコアとして読み、{negatives} をすべて負としました。"
    en: "There are more than two classes, but column \"{column}\" was read as the score for {positive}. The rest ({negatives}) were counted as negative."
  advice:
    ja: "それでよければ、{flags} を付けてください。クラスでないラベルがあれば、--skip で除外できます。"
    en: "Use --skip for any label that is not a class. If this reading is right, add {flags}"
rival_class:
  cause:
    ja: "列「{column}」は、名前からすると「{rival}」のスコアですが、高いほど「{positive}」として読みました。"
    en: "Column \"{column}\" is named after {rival}, but a higher score was taken to mean {positive}."
  advice: &check
    ja: "--positive と --score を確かめてください。"
    en: "Check --positive and --score."
backwards:
  cause:
    ja: "列「{column}」は、低いほど「{positive}」なのかもしれません（ROC AUC が 0.5 未満）。そうなら、符号を逆にした列を使うか、正のクラスを入れ替えてください。"
    en: "ROC AUC is under 0.5: in column \"{column}\", a lower score may mean {positive}. If so, negate the column, or make the other class positive."
  advice: *check
two_scores:
  cause:
    ja: "列「{column}」の値は 0 と 1 だけです。スコアではなく、予測ラベルかもしれません。"
    en: "Column \"{column}\" holds only 0 and 1, so it may be predictions, not scores."
  advice: { ja: "そうなら、{flags} で指定してください。", en: "If so, name it with {flags}" }
confidence:
  cause:
    ja: "列「{column}」に 0.5 未満の値がありません。この列が「予測したクラスへの確信度」なら、正のクラスのスコアとしては使えません。"
    en: "Column \"{column}\" is never under 0.5. If it is the confidence in whichever class was predicted, it cannot be used as the positive class's score."
  advice:
    ja: "予測の列を --pred で、または正のクラスのスコアを --score で指定してください。"
    en: "Name the predictions with --pred, or the positive class's score with --score."
off_scale:
  cause:
    ja: "スコアは 0〜1 ですが、しきい値は {value} です。50% なら、0.5 か 50% と書いてください。"
    en: "The scores lie within 0 to 1, but the threshold is {value}. Write 50% as 0.5 or 50%."
  advice: { ja: "たとえば {flags} です。", en: "Here that is {flags}" }
optimistic:
  cause:
    ja: "しきい値を選んだデータで測ると、成績は実際より良く出がちです。選ぶのに使っていないデータで、確かめてください。"
    en: "A threshold chosen on these rows will look better here than on new ones. Check it on rows that played no part in the choice."
  advice:
    ja: "そのときは、--threshold {value} を指定します。"
    en: "For those, use --threshold {value}"
