// Even number formats. formats.py follows the same rules, and both are tested on one list of cases.

const KEY_WORDS = new Set(["id", "no", "nr", "code", "zip", "postcode", "phone", "key", "sku"]);
const ISO_TIME = /^(\d{4}-\d\d-\d\d)T(?=\d\d:\d\d[\d:.,Z+-]*$)/;

const isKey = (name) =>
  name.split(/\P{L}+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/u).some((word) => KEY_WORDS.has(word.toLowerCase()));

function decimalsFor(sizes) {
  const areExact = (digits) => sizes.every((n) => Number.isInteger(n) || +n.toFixed(digits) === +n.toPrecision(13));
  if (areExact(1) && sizes.at(-1) < 100) return 1;
  if (areExact(2)) return 2;
  const own = [3, 4, 5, 6, 7, 8, 9, 10].find(areExact);
  if (sizes.length === 1 && own && +sizes[0].toPrecision(11) === +sizes[0].toPrecision(13)) return own; // Rounded on purpose.
  const aboveZero = sizes.filter(Boolean);
  const median = (aboveZero[(aboveZero.length - 1) >> 1] + aboveZero[aboveZero.length >> 1]) / 2;
  return Math.min(6, Math.max(2, 3 - Math.floor(Math.log10(median))));
}

function numberFormat(name, numbers) {
  const sizes = numbers.map(Math.abs).sort((a, b) => a - b);
  const areWhole = sizes.every(Number.isInteger);
  if (areWhole && (sizes.at(-1) < 10_000 || isKey(name))) return String;
  const digits = areWhole ? 0 : decimalsFor(sizes);
  const usual = new Intl.NumberFormat(undefined, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: "negative" });
  return (n) => (n && +n.toFixed(digits) === 0 ? n.toExponential(2) : usual.format(n));
}

export const asText = (cell) =>
  typeof cell === "object" ? JSON.stringify(cell) : String(cell).replace(ISO_TIME, "$1 ");

/** How to show each cell of a column. */
export function columnFormat(name, cells) {
  const numbers = cells.filter((cell) => typeof cell === "number");
  const format = numberFormat(String(name), numbers);
  const show = (cell) => (cell === null ? "–" : typeof cell === "number" ? format(cell) : asText(cell));
  return { show, isNumeric: numbers.length > 0 };
}
