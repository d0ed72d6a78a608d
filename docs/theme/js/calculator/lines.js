// Pasted text as lines of fields, with what only decorates a table taken away.
import { narrow } from "./typed.js";

const PROMPT = /^(>+ |In \[|Out\[)/;
// A data frame's size, and the types of its columns.
const FRAME = /^(shape: \(|# A tibble)|(<(int|dbl)>|\b[iuf](32|64))[\s|]*$/;
// A lone + is a class, as in the header "+ -".
const RULE = /^(?!.*(^|[\s|])\+([\s|]|$))[\s|:+=─-╿-]*$/;
const STATISTIC = /^[^:]* : +(< *)?(\(.*\)|\S+) *$|Overall Percent|全体のパーセント/;
const LETTERED = /(?<![^\s|])([a-d](?: ?\+ ?[a-d])*)(?: ?[:=] ?| | ?\()(\d[\d,]*)\)?/g;
const SPELLED = /(真|偽|true[ _]|false[ _])(陽性|陰性|positives?|negatives?)( ?\([TF][PN]\))?/gi;

/** A line that names the positive class outright. */
export const DECLARED = /^.*?pos(?:itive)?['’_ ]*(?:class|label)\s*[:=](.*)/im;

function abbreviated(text) {
  // With no false one beside it, "True Positive" heads everything that really is positive.
  if (!/偽陽性|false[ _]pos/i.test(text)) return text;
  const letter = (word) => ({ 真: "T", 偽: "F", 陽: "P", 陰: "N" })[word[0]] ?? word[0];
  return text.replace(SPELLED, (_, verdict, side) => letter(verdict) + letter(side));
}

/** Without a textbook's a, b, c and d. Fewer than four, or out of order, may be classes. */
function unlettered(pasted) {
  const text = pasted.replace(/(\d[\d,]*)人? *\(([a-d](?: ?\+ ?[a-d])*)\)/g, "$2=$1");
  const letters = [...text.matchAll(LETTERED)].map((each) => each[1]).filter((each) => !each[1]);
  return /^a(bc|cb)d$/.test(letters.join("")) ? text.replace(LETTERED, "$2") : pasted;
}

/** One spelling for each thing. A count that is named, "TP = 20" or "20 (TP)", becomes "20@TP". */
export function tidy(pasted) {
  return (
    unlettered(abbreviated(narrow(pasted)))
      .replace(/\r\n?/g, "\n")
      .replace(/^(##|#>) ?|[*`]|__/gm, "") // knitr's comment marks, and Markdown's emphasis
      .replace(/[│┃┆║]/g, "|")
      .replace(/(\d) ?[人名例件個](?![^\s|,;(])/g, "$1")
      .replace(/(\d) *\(([\d.]+ ?%|\d+\.\d+)\)/g, "$1")
      .replace(/np\.int\d+/g, "")
      .replace(/(\d) *\(([TF][PN])\)/gi, "$1@$2")
      .replace(/(?<![\w@])([TF][PN])['"]?[ \t]*(?:[:=] *)?\(?(\d+(?:,\d{3})*)\)?/gi, "$2@$1")
      .replace(/(\w) = (?=\S)/g, "$1=")
      // Names to the right of the table go where the others stand: above it, and to its left.
      .replace(/^(.*)<--+(.*)$/gm, "    $2\n$1")
      .replace(/^ *(\d+ +\d+) *\| *([^\d\s|][^\t|\n]*)$/gm, "$2  $1")
  );
}

/**
 * Each way to part the text into fields: a comma may group thousands or part a CSV. A line has its
 * `fields`, its `pieces` (the names, which may be several words) and whether it is `indented`.
 */
export function partings(text) {
  const noise = [PROMPT, FRAME, RULE, STATISTIC, DECLARED];
  const lines = text.split("\n").filter((line) => !noise.some((kind) => kind.test(line)));
  // Stata rules off the labels and the totals, and parts the counts with spaces.
  if (/\|.*\d {2,}\d/.test(text)) return [spaced(lines.map((line) => line.replaceAll("|", " ")))];
  const mark = ["\t", "|", ";"].find((each) => lines.some((line) => line.includes(each)));
  return mark ? [delimited(lines, mark)] : [spaced(lines), delimited(lines, ",")];
}

/** The pieces of text that is laid out with spaces. */
export function piecesOf(text) {
  return text.trim().split(/ {2,}/).filter(Boolean);
}

function spaced(lines) {
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => {
    const text = line.replaceAll('"', "");
    const fields = text.trim().split(/ +/);
    return { text, fields, pieces: piecesOf(text), indented: line.search(/\S/) > margin };
  });
}

function delimited(lines, mark) {
  const outsideQuotes = new RegExp(`[${mark}](?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const rows = lines.map((line) =>
    line.split(outsideQuotes).map((field) => field.replaceAll('"', "").trim()),
  );
  const first = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const length = Math.max(0, ...rows.map((row) => row.findLastIndex(Boolean) + 1));
  // An empty field stays, so that a blank cell cannot shift its neighbours.
  return rows.map((row) => ({
    fields: Array.from({ length }, (_, index) => row[index] ?? ""),
    pieces: row.filter(Boolean),
    indented: row.findIndex(Boolean) > first,
  }));
}
