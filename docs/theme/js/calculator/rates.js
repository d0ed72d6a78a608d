// Three rates in; a table of whole people and the predictive values out, step by step.
import { fill, grouped, groupedAll, percent, terms } from "../metrics.js";
import { addressWith } from "./address.js";
import { checked, dataOf, write, writeParts } from "./form.js";
import { ALL, readPrevalence, readRate } from "./typed.js";

const form = document.querySelector(".rates");
const { ratios, words } = dataOf(form);
const inputs = [...form.querySelectorAll("input")];
const [hint, onward] = ["hint", "onward"].map((part) => form.querySelector(`.rates__${part}`));
const asTyped = (rate) => String(Number(rate) / Number(ALL / 100n));
const inWords = (share) =>
  share?.replace(/([<>])(.*)/, (_, sign, bound) => fill(words.bounds[sign], { bound }));

/** The fewest people, from 100 up by tens, for which every cell is whole: nobody is rounded. */
function tableOf({ sensitivity, specificity, prevalence }) {
  const shares = [
    prevalence * sensitivity,
    (ALL - prevalence) * (ALL - specificity),
    prevalence * (ALL - sensitivity),
    (ALL - prevalence) * specificity,
  ];
  let everyone = 100n;
  while (shares.some((share) => (share * everyone) % ALL ** 2n)) everyone *= 10n;
  const [tp, fp, fn, tn] = shares.map((share) => (share * everyone) / ALL ** 2n);
  return { tp, fp, fn, tn };
}

function work(counts, typed) {
  const { tp, fp, fn, tn } = counts;
  const sums = { sick: tp + fn, healthy: fp + tn, positive: tp + fp, negative: fn + tn };
  const people = groupedAll({ ...counts, ...sums, everyone: sums.sick + sums.healthy });
  const facts = { ...typed, ...people, missed: inWords(percent(fn, sums.negative)) };
  for (const cell of form.querySelectorAll("[data-fact]")) write(cell, facts[cell.dataset.fact]);
  for (const [name, sentence] of Object.entries(words.steps)) {
    const [above, below] = name in ratios ? terms(ratios[name], counts) : [];
    const text = below === 0n ? words.nobody[name] : fill(sentence, facts);
    write(form.querySelector(`[data-step="${name}"]`), text);
    if (!(name in ratios)) continue;
    writeParts(form.querySelector(`[data-answer="${name}"]`), {
      numerator: grouped(above),
      denominator: grouped(below),
      value: percent(above, below) ?? words.undefined,
    });
  }
  onward.href = addressWith({ ...typed, ...counts }, { field: "medicine", more: 1 }, "#calculator");
}

function show() {
  const read = (input) => checked(input, input.name === "prevalence" ? readPrevalence : readRate);
  const rates = Object.fromEntries(inputs.map((input) => [input.name, read(input)]));
  const typed = Object.fromEntries(
    inputs.map(({ name, value }) => [
      name,
      rates[name] === undefined ? value : asTyped(rates[name]),
    ]),
  );
  const complete = !Object.values(rates).includes(undefined);
  // The steps keep their place, so that the page does not jump while a rate is retyped.
  form.classList.toggle("rates--waiting", !complete);
  if (complete) work(tableOf(rates), typed);
  // Exams often give a test's rates as 0.9, which here would be under one in a hundred.
  // A prevalence that small is common, and in doubt only beside one of those.
  const small = Object.keys(rates).filter((name) => rates[name] && rates[name] <= ALL / 100n);
  const doubted = small.some((name) => name !== "prevalence") ? small : [];
  const doubt = (name) =>
    fill(words.small, {
      name: words.names[name],
      rate: typed[name],
      meant: asTyped(rates[name] * 100n),
    });
  write(hint, doubted.map(doubt).join(" "));
  return [typed, {}];
}

export const rates = { form, inputs, anchor: "#rates", show };
