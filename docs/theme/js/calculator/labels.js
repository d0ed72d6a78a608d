// What a pasted table's own words settle about which way round it is. Where they say too little,
// or disagree, the answer is undefined and the reader is asked.

// Whole words only: 精密検査 is no 検査.
const word = (latin, kanji) => RegExp(`(?<![a-z])(${latin})(?![a-z])|(?<![一-鿿])(${kanji})`, "gi");
// How strongly a word says "actual" (above 0) or "predicted". It takes 2 to settle the matter: a
// test may itself be the reference, so it counts only opposite a disease or the like.
const AXIS_WORDS = [
  [
    2,
    word(
      "actual(s|ly)?|truth|reference|y_?true|y_?test|true(?=[ _](label|class|[01]))",
      "実際|正解",
    ),
  ],
  [-2, word("(y_?)?pred(ict[a-z]*|s)?|classified as", "予測")],
  [1, word("obs(erved)?|disease|condition|gold standard", "実測|疾患|疾病|病気")],
  [-1, word("(?<!y_)test", "検査|判定")],
];
const POSITIVE = /^(1|true|yes|pos|positive|present|\+|正|正例|陽性|.*あり)$/;
// Not -1, with which an outlier detector marks what it finds.
const NEGATIVE = /^(0|false|no|neg|negative|absent|-|負|負例|陰性|.*なし)$/;
const VERDICT = /^(true|false|(in)?correct|right|wrong|不?正解|真|偽)$/i;
// The axes of caret, yardstick and mlr3, which take the first class as positive even if it is 0.
const FIRST_IS_POSITIVE = /^(Prediction,(Reference|Truth)|response,truth)$/;

/** Where the heading of a total, or of a rate in its place, starts. ALL in capitals is a leukaemia. */
export const TOTAL =
  /(?<![^\s(])((Grand|Row|Column) )?([Aa]ll|[Ss]um|SUM|[Tt]otals?|TOTALS?|[合総]計\S*|小?計|全体|class[. ](error|precision|recall)|Percent(age)? Correct|正解(率|の割合))(?![^\s)])/;

/** Whether two numbers are the usual codes of two classes. */
export function isClassPair(fields) {
  return ["0,1", "1,2", "-1,1"].includes(String(fields.map(Number.parseFloat).sort()));
}

/** The names in a label, without its axis: "Predicted: Yes" is yes, and "a=no" both a and no. */
function namesIn(label) {
  const bare = AXIS_WORDS.reduce((text, [, words]) => text.replace(words, ""), label).toLowerCase();
  return bare
    .replace(/label|class|[\s_:()[\],]|\.0$/g, "")
    .replace(/^[はにが=]|と$/g, "")
    .split("=");
}

/** Which of two labels is the positive one, if they are a pair such as no and yes. */
export function positiveOf(labels) {
  const [first, second] = labels?.map((label) => namesIn(label).at(-1)) ?? [];
  if (POSITIVE.test(first) && NEGATIVE.test(second)) return 0;
  if (NEGATIVE.test(first) && POSITIVE.test(second)) return 1;
}

/** Whether the columns name the rows' classes in the opposite order; undefined if they differ. */
export function crossedByName(rows, columns) {
  if (!rows || !columns) return;
  const same = (row, column) =>
    namesIn(rows[row]).some((name) => namesIn(columns[column]).includes(name));
  const [straight, crossed] = [same(0, 0) && same(1, 1), same(0, 1) && same(1, 0)];
  if (straight !== crossed) return crossed;
}

function weightOf(text) {
  const found = AXIS_WORDS.filter(([, words]) => text.search(words) >= 0).map(([weight]) => weight);
  return found.every((weight) => weight * found[0] > 0) ? (found[0] ?? 0) : 0;
}

/** What an axis says of itself, by its name or by a word that its labels share. */
function evidence({ name, labels, loose }) {
  const [first, second] = labels?.map(weightOf) ?? [0, 0];
  // A name that might be a title, or the other axis's, is only a hint.
  const sure = !loose && /^(e?s|values?|値|ラベル|クラス|)$/.test(namesIn(name).join());
  const named = sure ? weightOf(name) : Math.sign(weightOf(name));
  return first && first === second ? first : named;
}

function fromLabels({ rows, columns }, declared) {
  const [down, across] = [rows, columns].map(evidence);
  const pointsAway = rows.name.includes("→") || columns.name.includes("↓");
  const settled = !pointsAway && down * across <= 0 && Math.abs(down - across) >= 2;
  let [row, column] = [rows, columns].map(({ labels }) => positiveOf(labels));
  let crossed = crossedByName(rows.labels, columns.labels);
  if (!rows.labels && !columns.labels) crossed = false;
  if (crossed === undefined && row !== undefined && column !== undefined) {
    // A bare 0 and 1 may only number the lines, as in a data frame without an index.
    const numbering = [rows, columns].some(({ labels, name }) => `${labels}${name}` === "0,1");
    if (numbering && row !== column) row = column = undefined;
    else crossed = row !== column;
  }
  // True and False on one unnamed axis may be "right" and "wrong", and no classes at all.
  const judged = [rows, columns].filter(({ labels }) => labels?.every((one) => VERDICT.test(one)));
  const verdicts = judged.length === 1 && Math.abs(evidence(judged[0])) < 2;
  const disputed = row === 1 && FIRST_IS_POSITIVE.test([rows.name, columns.name]);
  if (verdicts || disputed) row = column = undefined;
  if (declared !== undefined) {
    row = rows.labels?.includes(declared) ? rows.labels.indexOf(declared) : undefined;
    column = undefined;
  }
  if (crossed !== undefined) {
    if (row === undefined && column !== undefined) row = column ^ crossed;
    column = row === undefined ? undefined : row ^ crossed;
  }
  const direction = settled ? (down > across ? "actual" : "predicted") : undefined;
  return { direction, row, column, crossed, verdicts };
}

/**
 * `direction` is what the rows are, "actual" or "predicted". `row` and `column` are the positive
 * class's, and `crossed` says whether they differ. `declared` is a positive class named outright.
 */
export function layoutOf(table, declared) {
  const labelled = fromLabels(table, declared);
  if (!table.names) return labelled;
  const at = table.names.indexOf("tp");
  const [row, column] = [at >> 1, at & 1];
  const direction = table.names[at ^ 1] === "fp" ? "predicted" : "actual";
  const named = { direction, row, column };
  const agree = Object.keys(named).every((key) => (labelled[key] ?? named[key]) === named[key]);
  return agree ? { ...named, crossed: row !== column } : { crossed: labelled.crossed };
}
