// Finds the one 2 x 2 table in pasted text. Labels such as 0 and 1 look like counts, and so do
// totals, so every size is tried and the text is refused unless exactly one fits.

import { crossedByName, isClassPair, layoutOf, positiveOf, TOTAL } from "./labels.js";
import { DECLARED, partings, piecesOf, tidy } from "./lines.js";
import { readCount, Unreadable } from "./typed.js";

const LONGEST = 5000; // caret's whole report is a fifth of this; a data file would stall the page
const WORDIEST = 16; // words in a header
const NUMBER = /^-?\.?\d[\d,.' ’_]*(?<!,)(e[+-]?\d+)?%?(@[TF][PN])?$/i;
const ARRAY = /\[\s*\[([^[\]]*)\][\s,]*\[([^[\]]*)\][\s,]*\]/g;
const NAMED = /(\d+(?:,\d{3})*)@([TF][PN])/gi;
// A heading that says the cells are percentages. "n (%)" and "95% CI" do not.
const PERCENT =
  /(?<![\d\s]|\bn ?\(|数 ?\()\s*%|^%|percent(?!(age)? correct)|normali[sz]ed|(?<!正解の)割合/i;
const isNumber = (field) => NUMBER.test(field);
const wordsOf = ({ pieces }) => pieces.join(" ");

/**
 * `cells` holds the two rows as they were pasted. `rows` and `columns` each have the axis's `name`
 * and its classes' `labels`, as far as the text gives them. `blank` and `hundreds` call for a hint.
 * The rest is from `layoutOf`.
 */
export function readTable(pasted) {
  if (pasted.length > LONGEST) throw new Unreadable("long");
  const text = tidy(pasted);
  const isArray = /\[\s*\[/.test(text);
  const table = isArray ? arrayIn(text) : (tableIn(text) ?? namedIn(text) ?? tableAmong(text));
  if (!table) throw new Unreadable("shape");
  // A note on the positive class that cannot be read matches no label, so the reader is asked.
  const note = table.foot?.find((line) => /positive|陽性|正例/i.test(line));
  const declared = DECLARED.exec(text)?.[1].trim() ?? note;
  const cells = table.grid.map((row) => row.map(countOf));
  const [a, b, c, d] = cells.flat();
  const hundreds = areHundreds(a + b, c + d) || areHundreds(a + c, b + d);
  if ((hundreds || areHundreds(a + b + c + d)) && table.head?.some((each) => PERCENT.test(each))) {
    throw new Unreadable("shares");
  }
  const blank = table.grid.flat().includes("");
  return { ...table, cells, blank, hundreds, ...layoutOf(table, declared) };
}

/** Whether these could be sums of rounded percentages. */
function areHundreds(...sums) {
  return sums.every((sum) => sum >= 99n && sum <= 101n);
}

function only(candidates) {
  const found = candidates.filter(Boolean);
  if (found.length === 1) return found[0];
}

function arrayIn(text) {
  const found = only([...text.matchAll(ARRAY)]);
  const rows = found?.slice(1).map((row) => row.trim().split(/[\s,]+/));
  if (!rows?.every((row) => row.length === 2)) return;
  // NumPy prints floats as 1.203e+03, to nine significant digits at most.
  const plain = (field) => (/e\+0[0-8]$/.test(field) ? String(Number(field)) : field);
  const grid = rows.map((row) => row.map(plain));
  return { grid, rows: { name: "" }, columns: { name: "" }, array: true };
}

/** Counts with their names beside them, or on one line under a line of names. */
function namedIn(text) {
  const stacked = partings(text)
    .map((lines) => lines.map(({ fields }) => fields))
    .filter(([names, counts, more]) => counts && !more && counts.length === names.length)
    .map(([names, counts]) => counts.map((count, at) => count && `${count}@${names[at]}`));
  return [text, ...stacked.map((each) => each.join(" "))].map(listIn).find(Boolean);
}

/** Four named counts in any order, with nothing else that could be part of a number. */
function listIn(text) {
  const found = [...text.matchAll(NAMED)];
  const names = ["tp", "fp", "fn", "tn"];
  const counts = names.map((name) => only(found.filter((each) => each[2].toLowerCase() === name)));
  if (
    counts.includes(undefined) ||
    /[^\s,;|/(){}'"]/.test(text.replace(NAMED, "").replace("Counts", ""))
  )
    return;
  const grid = [counts.slice(0, 2), counts.slice(2)].map((row) => row.map((each) => each[1]));
  return { grid, names, rows: { name: "" }, columns: { name: "" } };
}

function countOf(field) {
  try {
    // Within one field, a space can only group thousands.
    return readCount(field.split("@")[0].replaceAll(" ", ",") || "0");
  } catch {
    throw new Unreadable("counts");
  }
}

/** The table of a longer report, which empty lines set apart. */
function tableAmong(text) {
  return only(text.split(/\n *\n/).map(tableIn));
}

function tableIn(text) {
  const tables = partings(text).map((all) => {
    const end = all.findLastIndex(({ fields }) => fields.some(isNumber)) + 1;
    const lines = all.slice(0, end);
    const table = only(
      [2, 3].flatMap((height) => [2, 3].map((width) => fit(lines, height, width))),
    );
    return table && { ...table, foot: all.slice(end).map(wordsOf) };
  });
  return tables.find(Boolean);
}

/** The table that ends `lines`, if it has this size. A third row or column must be totals or rates. */
function fit(lines, height, width) {
  const [head, body] = [lines.slice(0, -height), lines.slice(-height)];
  const grid = body.map(({ fields }) => fields.slice(-width));
  const isRow = (row) => row.length === width && row.every((field) => !field || isNumber(field));
  if (body.length < height || !grid.every(isRow)) return;
  const [across, down] = [grid, grid[0].map((_, at) => grid.map((row) => row[at]))];
  // The total of the totals is often left out.
  const checked = grid[2]?.[2] === "" ? 2 : 3;
  const sums = [across, down].flatMap((each) =>
    each[0].length === 3 ? each.slice(0, checked) : [],
  );
  // Rounded shares need not add up, and are refused later for what they are.
  const shares = /\.\d*[1-9]/.test(grid[0][0]);
  if (!shares && !sums.every((line) => addsUp(line) || endsInShare(line))) return;

  const [one, two, third] = body.map((line) => stubOf(line, width));
  if (third?.length && !TOTAL.test(third.join(" "))) return;
  if (TOTAL.test([...one, ...two].join(" "))) return;
  const labels = one.length && two.length ? [one.pop(), two.pop()] : undefined;
  const beside = [...new Set([...one, ...two])];
  const header = headerOf(head, labels);
  if (!isWhole({ head, header, grid, labels, beside })) return;

  const cells = grid.slice(0, 2).map((row) => row.slice(0, 2));
  const names = cells.flat().map((field) => field.split("@")[1]?.toLowerCase());
  const named = names.some(Boolean);
  const diagonals = [names[0] + names[3], names[1] + names[2]].sort().join();
  if (named && !/^(fnfp|fpfn),(tntp|tptn)$/.test(diagonals)) return;
  return {
    grid: cells,
    names: named && names,
    head: head.map(wordsOf),
    ...axesOf(head, header, labels, beside.join(" ")),
  };
}

function addsUp(fields) {
  const [a, b, total] = fields.map((field) => BigInt(field.replace(/\D/g, "")));
  return a + b === total;
}

/** Whether the third field is either count's share of the two, to as many decimals as it has. */
function endsInShare([first, second, rate]) {
  if (!/[.%]/.test(rate) || /[.%]/.test(first + second)) return false;
  const [a, b] = [first, second].map((field) => Number(field.replace(/\D/g, "")));
  const lastDigit = 10 ** -(/\.(\d*)/.exec(rate)?.[1].length ?? 0);
  const isRate = (part) => Math.abs(part / (a + b) - Number.parseFloat(rate)) < lastDigit;
  return [a, b, 100 * a, 100 * b].some(isRate);
}

/** The names to the left of a line's counts. */
function stubOf({ text, fields }, width) {
  if (!text) return fields.slice(0, -width).filter(Boolean);
  return piecesOf(text.replace(RegExp(`((^| +)\\S+){${width}} *$`), ""));
}

/** The line that names the columns: best of all one that repeats the rows' `labels`. */
function headerOf(head, labels) {
  // pandas puts the rows' name on a line of its own, under the header.
  const options = head
    .flatMap((line, at) => (at < head.length - 2 ? [] : splitsOf(line, at)))
    .sort((a, b) => b.at - a.at);
  const repeats = options.find((each) => crossedByName(labels, each.labels) !== undefined);
  if (repeats) return { ...repeats, repeats: true };
  const pair = options.find((each) => positiveOf(each.labels) !== undefined);
  if (pair) return { ...pair, pair: true };
  return options.find((each) => each.plain);
}

/** Each way to read a line as a corner and two labels, the likeliest first. */
function splitsOf({ text, pieces }, at) {
  const cut = text?.search(TOTAL);
  const totalled = text ? cut > 0 : TOTAL.test(pieces.at(-1));
  const names = totalled ? (text ? piecesOf(text.slice(0, cut)) : pieces.slice(0, -1)) : pieces;
  const split = (list, first, second) => ({
    at,
    totalled,
    corner: list.slice(0, -first - second).join(" "),
    labels: [list.slice(-first - second, -second), list.slice(-second)].map((part) =>
      part.join(" "),
    ),
  });
  const plain = names.length > 1 ? [{ ...split(names, 1, 1), plain: true }] : [];
  // One space may part two labels as well as two words of one.
  const words = text ? names.join(" ").split(" ").slice(-WORDIEST) : [];
  const sizes = words.flatMap((_, sum) => words.slice(0, sum).map((_, at) => [at + 1, sum - at]));
  const even = sizes.filter(([first, second]) => first === second).reverse();
  return [...plain, ...[...even, ...sizes].map((size) => split(words, ...size))];
}

/** Whether these are all of a table of two classes, and no label or total passes for a count. */
function isWhole({ head, header, grid, labels, beside }) {
  const others = head.filter((_, at) => at !== header?.at);
  const endsInCounts = ({ fields }) => fields.filter(Boolean).slice(-2).filter(isNumber).length > 1;
  if (others.some(endsInCounts) || beside.some(isNumber)) return false;
  if (header?.corner.split(" ").some(isNumber) && header.labels.some(isNumber)) return false;
  if (grid.flat().includes("") && !(header && labels)) return false;
  if (labels && labels[0] === labels[1]) return false;
  if (header?.labels.some((label) => TOTAL.test(label))) return false;
  // Only the rows' name may stand between the header and the counts.
  if (header && head[header.at + 1]?.pieces.filter((each) => !TOTAL.test(each))[1]) return false;

  const endsInTotal = ({ fields, pieces }) => fields.length > 2 && TOTAL.test(pieces.at(-1));
  if (grid[0].length === 2) {
    if (head.slice(-2).some(endsInTotal)) return false;
  } else if (head.length && !header?.totalled) {
    // A third column with no heading is a total only if the header is surely the other two's.
    if (!header || !labels || (header.corner && !header.repeats && !header.pair)) return false;
  }
  if (header?.repeats) return true;

  const words = labels?.map((label) => label.split(" "));
  const codes = words?.map((each) => each.pop());
  const coded = codes?.some(isNumber);
  if (coded && (beside[1] || !(header && isClassPair(codes)))) return false;
  if (coded && words[1].length && String(words[0]) !== String(words[1])) return false;
  if (header?.labels.every(isNumber)) {
    // Under a header of words, a labelled line of numbers is a third class.
    const third = header.corner && !coded && others.some(({ pieces }) => pieces.length > 1);
    return Boolean(labels) && isClassPair(header.labels) && !third;
  }
  // A model that gives one answer only makes a table of one row or one column, plus its labels.
  if (!header && (head.length || labels) && isClassPair(grid[0])) return false;
  return Boolean(labels) || !head.length || !isClassPair([grid[0][0], grid[1][0]]);
}

/** The two axes. A name in the corner belongs to whichever has no other. */
function axesOf(head, header, labels, beside) {
  const at = header?.at ?? head.length;
  const under = head.slice(at + 1).flatMap(({ pieces }) => pieces);
  const side = [...under, beside].join(" ").trim();
  const over = head[at - 1];
  const corner = header?.corner ?? "";
  const rows = { name: side, labels };
  const columns = {
    name: over?.pieces.findLast((piece) => !TOTAL.test(piece)) ?? "",
    labels: header?.labels,
    loose: !over?.indented,
  };
  // A backslash stands for a diagonal rule: the rows' name is under it, and the columns' above.
  const [, down, across] = /^([^\\]+?) *\\ *([^\\]+)$/.exec(corner) ?? [];
  if (down && !side) {
    return { rows: { name: down, labels }, columns: { name: across, labels: columns.labels } };
  }
  if (side && corner && (under.length || !over?.indented)) {
    return { rows, columns: { ...columns, name: corner, loose: !under.length } };
  }
  if (corner && over) {
    return { rows: { name: `${corner} ${side}`.trim(), labels, loose: true }, columns };
  }
  return { rows, columns, corner };
}
