# The wording of every refusal. Its `cause` says what is wrong and what to change in the file.
# Only its `advice` names flags, since a page asks with a control instead.
# Where a control mends the file, the page quotes just the cause's first sentence.
or: { ja: " か ", en: " or " }
read_as:
  ja: "文字コードは {encoding} として読みました。文字化けしていれば、--encoding で指定してください。"
  en: "The file was read as {encoding}. If its text is garbled, name another with --encoding."

# The file
unreadable:
  cause:
    ja: "{path} を読み込めません（{reason}）。パスを確かめてください。"
    en: "Cannot read {path} ({reason}). Check the path."
empty:
  cause:
    ja: "ファイルが空です。見出しの行と、データの行が必要です。"
    en: "The file is empty. It needs a header row and rows of data."
too_large:
  cause:
    ja: "ファイルが上限（{limit:,} MB）を超えています。使う列だけを残して、保存し直してください。"
    en: "The file passes the limit of {limit:,} MB. Save it again with only the columns you need."
unpacks_too_large:
  cause:
    ja: "展開後の大きさが、上限（{limit:,} MB）を超えています。\n使う列だけを、圧縮していない CSV に保存してください。"
    en: "Unpacked, the file passes the limit of {limit:,} MB.\nSave the columns you need as plain CSV."
many_cells:
  cause:
    ja: "シートが {cell} まで広がっていて、上限（{limit:,}セル）を超えています。\n表だけを新しいブックにコピーするか、CSV で保存してください。"
    en: "A sheet reaches {cell}, which passes the limit of {limit:,} cells.\nCopy the table alone to a new workbook, or save it as CSV."
archive:
  cause:
    ja: "{format} 形式の圧縮ファイルは読めません。\n展開して、中のファイルを使ってください。"
    en: "This file is packed in {format} format, which cannot be read.\nUnpack it, and use the file inside."
other_format:
  cause:
    ja: "{format} 形式のファイルは読めません。\n表を、CSV、Excel のブック、JSON Lines のどれかで保存してください。"
    en: "This file is in {format} format, which cannot be read.\nSave the table as CSV, an Excel workbook or JSON Lines."
damaged:
  cause:
    ja: "{format} ファイルが壊れているか、途中で切れています。もう一度保存するか、コピーしてください。"
    en: "This {format} file is damaged or cut short. Save or copy it again."
bad_workbook:
  cause:
    ja: "ブックとして開けません。壊れているか、パスワードが付いているか、ブックではない Office のファイルです。\nパスワードを外すか、「名前を付けて保存」で「CSV UTF-8」を選んでください。"
    en: "Cannot open this as a workbook. It is damaged, has a password, or is another kind of Office file.\nRemove the password, or choose Save As and \"CSV UTF-8\"."
bad_json:
  cause:
    ja: "{line}行目: JSON のレコードとして読めません。\n1件を {{\"y_true\": 1, \"y_pred\": 0}} の形で書き、途中で切れた行は消してください。"
    en: "line {line}: this is not a JSON record.\nWrite each item as {{\"y_true\": 1, \"y_pred\": 0}}, and delete any line that was cut short."
not_text:
  cause:
    ja: "{line}行目: テキストではないデータがあります。CSV で保存し直してください。"
    en: "line {line}: this is not text. Save the table again as CSV."
unknown_encoding:
  cause:
    ja: "文字コードを判別できません。表なら、UTF-8 の CSV で保存し直してください。"
    en: "Cannot tell the file's encoding. If it is a table, save it as CSV in UTF-8."
  advice:
    ja: "または、{flags} のように指定してください。"
    en: "Or name the encoding, as in {flags}"
wrong_encoding:
  cause:
    ja: "{line}行目: {name} としては読めません。"
    en: "line {line}: this is not {name}."
  advice: { ja: "{flags} を試してください。", en: "Try {flags}" }
long_line:
  cause:
    ja: "{line}行目: 1行の上限（{limit:,}文字）を超えています。CSV かどうか確かめてください。"
    en: "line {line}: longer than the limit of {limit:,} characters. Check that the file is CSV."
no_header:
  cause:
    ja: "{line}行目: 見出しではなく、データのようです。\n先頭に y_true,y_pred や y_true,y_score のような見出しの行を足してください。"
    en: "line {line}: this looks like data, not a header.\nAdd a first line that names the columns, such as y_true,y_pred or y_true,y_score."
late_header:
  cause:
    ja: "{line}行目: 見出し（{header}行目）より上に、データがあります。見出しを先頭に移してください。"
    en: "line {line}: data stands above the header (line {header}). Move the header to the top."
cut_short:
  cause:
    ja: "{line}行目: 行が「…」で省略されています。\n画面の表示ではなく、to_csv や write_csv で保存したファイルを使ってください。"
    en: "line {line}: rows were left out here, as when a table is printed.\nSave the whole table to a file, with to_csv or write_csv."
matrix:
  cause:
    ja: "この表は、集計済みの混同行列のようです。\nサイトの計算機に貼り付けるか、actual,predicted,count の3列で、1マスを1行に書いてください。"
    en: "This looks like a finished confusion matrix.\nPaste it into the site's calculator, or write a row for each cell under actual,predicted,count."

# Sheets
which_sheet:
  cause:
    ja: "正解と予測の列があるシートが、複数あります: {sheets}"
    en: "More than one sheet has the columns: {sheets}"
  advice: { ja: "{flags} を付けてください。", en: "Add {flags}" }
no_sheet:
  cause:
    ja: "どのシートにも、正解と予測の列が見つかりません: {sheets}"
    en: "No sheet has columns named as the truth and the predictions: {sheets}"
  advice: { ja: "{flags} を付けてください。", en: "Add {flags}" }
no_such_sheet:
  cause: { ja: "「{name}」というシートはありません。", en: "There is no sheet \"{name}\"." }
  advice:
    ja: "ファイルにあるシート: {sheets}\n{flags} のように指定してください。"
    en: "Sheets found: {sheets}\nUse one of them, as in {flags}"
no_sheets:
  cause: { ja: "このファイルには、シートがありません。", en: "This file has no sheets." }
  advice: { ja: "--sheet を外してください。", en: "Leave out --sheet." }

# Columns
no_columns:
  cause: { ja: "どの列を使えばよいか、わかりません。", en: "Cannot tell which columns to use." }
  advice:
    ja: "ファイルにある列: {columns}\n--truth 列名 と、--pred 列名 または --score 列名 を付けてください。見出しの行がなければ、先頭に足してください。"
    en: "Columns found: {columns}\nAdd --truth COL, and --pred COL or --score COL. If the file has no header row, add one."
no_truth:
  cause: { ja: "どれが正解の列か、わかりません。", en: "Cannot tell which column holds the truth." }
  advice:
    ja: "ファイルにある列: {columns}\n--truth 列名 を付けてください。"
    en: "Columns found: {columns}\nAdd --truth COL."
no_prediction:
  cause:
    ja: "どれが予測やスコアの列か、わかりません。正解の列は「{truth}」とみなしました。"
    en: "Cannot tell which column holds predictions or scores. The truth was taken to be \"{truth}\"."
  advice:
    ja: "ファイルにある列: {columns}\n--pred 列名 または --score 列名 を付けてください。正解の列が違うなら、--truth 列名 も付けてください。"
    en: "Columns found: {columns}\nAdd --pred COL or --score COL. If the truth is elsewhere, add --truth COL too."
no_score:
  cause:
    ja: "しきい値を使うには、スコアの列が必要です。"
    en: "A threshold needs a column of scores."
  advice:
    ja: "ファイルにある列: {columns}\n正のクラスらしいほど高くなる列を、--score 列名 で指定してください。"
    en: "Columns found: {columns}\nAdd --score COL, naming a column that is higher for the positive class."
no_such_column:
  cause: { ja: "「{name}」という列はありません。", en: "There is no column \"{name}\"." }
  advice:
    ja: "ファイルにある列: {columns}\n--{flag} には、このどれかを指定してください。"
    en: "Columns found: {columns}\nGive one of these to --{flag}."
tied_columns:
  cause:
    ja: "{tied} のどれを使えばよいか、わかりません。"
    en: "Cannot tell which to use of {tied}."
  advice:
    ja: "ファイルにある列: {columns}\n{flags} を付けてください。"
    en: "Columns found: {columns}\nAdd {flags}"
which_truth:
  cause:
    ja: "正解の列を、1つに決められません: {tied}"
    en: "More than one column could hold the true labels: {tied}."
  advice:
    ja: "正解の列を {flags} で選び、モデルの出力の列を --pred で指定してください。"
    en: "Name the model's output with --pred, and the true labels with {flags}"
merged_header:
  cause:
    ja: "{line}行目: 見出し「{name}」が、複数の列にまたがっています。結合を解いて、1行の見出しで列ごとに名前を付けてください。"
    en: "line {line}: the heading \"{name}\" spans several columns. Unmerge it, and name each column in a single header row."
same_name:
  cause:
    ja: "「{name}」という列が複数あります。見出しを、別々の名前にしてください。"
    en: "More than one column is named \"{name}\". Give each its own name in the header."
same_column:
  cause:
    ja: "列「{name}」を、それ自身と比べることになります。"
    en: "Column \"{name}\" would be compared with itself."
  advice:
    ja: "--{flag} には、別の列を指定してください。"
    en: "Give --{flag} another column."
whose_score:
  cause:
    ja: "列「{column}」が「{positive}」のスコアかどうか、わかりません。"
    en: "Cannot tell whether column \"{column}\" is a score for \"{positive}\"."
  advice:
    ja: "ファイルにある列: {columns}\n高いほど「{positive}」らしい値なら、{flags} を付けてください。"
    en: "Columns found: {columns}\nIf a higher value means \"{positive}\", add {flags}"

# Rows and cells
broken_quote:
  cause:
    ja: "{line}行目: 引用符（\"）が正しく閉じていません。\n余分な引用符を消すか、セル全体を \" で囲み、中の \" は \"\" と書いてください。"
    en: "line {line}: a quote (\") is stray or never closed.\nRemove it, or put the whole cell in quotes and write each \" inside as \"\"."
ragged:
  cause:
    ja: "{line}行目: 見出しは{expected}列ですが、セルが{found}個あります。\n0,9 のように区切り文字を含む値は \" で囲み、すべての列に見出しを付けてください。"
    en: "line {line}: {found} cells, but the header has {expected}.\nPut quotes around any value that holds the separator, such as 0,9, and name every column."
other_separator:
  cause:
    ja: "{line}行目: 区切り文字が見出しと違います。ファイル全体で、1つにそろえてください。"
    en: "line {line}: the separator differs from the header's. Use one throughout the file."
other_header:
  cause:
    ja: "{line}行目: 最初とは違う見出しがあります。列をそろえるか、ファイルを分けてください。"
    en: "line {line}: a second header differs from the first. Use the same columns throughout, or split the file."
bad_score:
  cause:
    ja: "{line}行目: 列「{column}」の「{value}」は、スコアに使える数ではありません。\n数に直すか、空にして除外してください。"
    en: "line {line}: \"{value}\" in column \"{column}\" is not a finite number.\nCorrect it, or empty the cell to skip the row."
bad_label:
  cause:
    ja: "{line}行目: 列「{column}」の「{value}」は、表計算ソフトのエラーです。\n直すか、空にして除外してください。"
    en: "line {line}: \"{value}\" in column \"{column}\" is a spreadsheet error.\nCorrect it, or empty the cell to skip the row."
unsure_number:
  cause:
    ja: "{line}行目: 列「{column}」の「{value}」は、小数とも桁区切りとも読めます。\n桁区切りを外し、小数点はピリオドにそろえてください。"
    en: "line {line}: \"{value}\" in column \"{column}\" could be a decimal or thousands.\nSave the scores with a decimal point and no thousands separator."
mixed_percent:
  cause:
    ja: "{line}行目: 列「{column}」に、「{other}」と、% のない「{value}」が混ざっています。\n% を、すべてに付けるか、すべてから外してください。"
    en: "line {line}: column \"{column}\" has \"{value}\" without a % sign, but also \"{other}\".\nWrite the sign on every score or on none."
bad_count:
  cause:
    ja: "{line}行目: 列「{column}」の「{value}」は、件数として読めません。\n0 以上の整数を、小数点なしで書いてください。"
    en: "line {line}: \"{value}\" in column \"{column}\" is not a count.\nWrite a whole number, 0 or more, with no point."
many_items:
  cause:
    ja: "列「{column}」の合計が、上限（{limit:,}件）を超えています。件数の列かどうか、確かめてください。"
    en: "Column \"{column}\" adds up to more than the limit of {limit:,} items. Check that it holds counts."
no_rows:
  cause:
    ja: "使える行がありません（除外{skipped:,}行）。列「{truth}」と「{other}」の値を確かめてください。"
    en: "No usable rows ({skipped:,} skipped). Check the values under \"{truth}\" and \"{other}\"."
  advice:
    ja: "空欄に意味があるなら、{flags} のように指定してください。"
    en: "If a blank stands for a label, name it, as in {flags}"
no_values:
  cause:
    ja: "使える行がありません（除外{skipped:,}行）。列「{truth}」や「{other}」が数式なら、表計算ソフトで開いて保存し直してください。未計算の数式とエラーは、空欄として読みます。"
    en: "No usable rows ({skipped:,} skipped). If column \"{truth}\" or \"{other}\" holds formulas, open the workbook and save it again. Errors and uncalculated formulas are read as blanks."
  advice:
    ja: "空欄が特定のラベルを表すなら、{flags} のように、そのラベルを指定してください。"
    en: "If a blank stands for a label, say which, as in {flags}"

# Labels
many_classes:
  cause:
    ja: "列「{column}」の値が多く、クラス数の上限（{limit:,}）を超えます。ID の列ではありませんか。"
    en: "Column \"{column}\" passes the limit of {limit:,} classes. Is it an id column?"
  advice:
    ja: "ファイルにある列: {columns}\n--{flag} で、ラベルの列を指定してください。"
    en: "Columns found: {columns}\nName the column of labels with --{flag}."
all_different:
  cause:
    ja: "列「{column}」は、ほぼすべての行で値が違います。ID やスコアの列ではありませんか。"
    en: "Column \"{column}\" has a different value in almost every row. Is it an id or a score?"
  advice:
    ja: "ファイルにある列: {columns}\n--{flag} で、ラベルの列を指定してください。"
    en: "Columns found: {columns}\nName the column of labels with --{flag}."
scores_as_pred:
  cause:
    ja: "{line}行目: 列「{column}」の「{value}」は、ラベルではなくスコアのようです。"
    en: "line {line}: \"{value}\" in column \"{column}\" looks like a score, not a label."
  advice:
    ja: "スコアとして読むには、--pred を付けずに {flags} を指定してください。"
    en: "To read the column as scores, give no --pred and use {flags}"
other_vocabulary:
  cause:
    ja: "正解と予測で、ラベルが食い違っています。両方の列で、書き方をそろえてください。\n{truth}: {truths}\n{other}: {preds}"
    en: "The truth and the predictions use different labels. Write them alike in both columns.\n{truth}: {truths}\n{other}: {preds}"
  advice:
    ja: "列が違うなら、--truth と --pred（または --score）で選んでください。"
    en: "If a column is the wrong one, pick them with --truth and --pred (or --score)."
which_positive:
  cause:
    ja: "どれが正のクラス（見つけたいもの）か、わかりません。"
    en: "Cannot tell which class is positive, the one you are looking for."
  advice:
    ja: "ファイルにあるラベル: {labels}\n{flags} を付けてください。"
    en: "Labels found: {labels}\nAdd {flags}"
no_such_label:
  cause:
    ja: "「{positive}」というラベルはありません。"
    en: "There is no label \"{positive}\"."
  advice:
    ja: "ファイルにあるラベル: {labels}\n{flags} のように指定してください。"
    en: "Labels found: {labels}\nUse one of them, as in {flags}"

# Thresholds
no_threshold:
  cause:
    ja: "スコアが 0〜1 の範囲にないため（{low}〜{high}）、既定のしきい値 0.5 は使えません。"
    en: "The scores run from {low} to {high}, so the default threshold of 0.5 does not apply."
  advice:
    ja: "--threshold で指定するか、--min-recall、--min-precision、--fp-cost と --fn-cost で選んでください。F1 を最大にするなら、{flags} です。"
    en: "Give one with --threshold, or choose one with --min-recall, --min-precision, or --fp-cost and --fn-cost. For the best F1, add {flags}"
out_of_reach:
  cause:
    ja: "Precision が {target} 以上になるしきい値はありません。最高でも {best} です。"
    en: "No threshold reaches a precision of {target}. The best on offer is {best}."
  advice: { ja: "{flags} まで下げてください。", en: "Lower it to {flags}" }
no_positives:
  cause:
    ja: "正解が「{positive}」の行がないため、しきい値を選べません。"
    en: "No row really is \"{positive}\", so no threshold can be chosen."
  advice:
    ja: "代わりに、{flags} のように指定してください。"
    en: "Give one instead, as in {flags}"

# The command's own, which no page shows
usage:
  cause:
    ja: "{reason}\n使い方は {command} --help で確かめられます。"
    en: "{reason}\nSee {command} --help."
html_is_input:
  cause:
    ja: "--html の {path} は、入力ファイルそのものです。report.html など、別の名前にしてください。"
    en: "--html {path} is the input file itself. Give another name, such as report.html."
html_is_data:
  cause:
    ja: "--html の {path} は、HTML ではないファイルを上書きしてしまいます。report.html など、別の名前にしてください。"
    en: "--html {path} would replace a data file, or something else that is not HTML. Give another name."
unwritable:
  cause:
    ja: "{path} に書き込めません（{reason}）。フォルダーと権限を確かめてください。"
    en: "Cannot write {path} ({reason}). Check the folder and its permissions."
memory:
  cause: { ja: "メモリが足りません。行を減らしてください。", en: "Out of memory. Try fewer rows." }
