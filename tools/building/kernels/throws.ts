/** `throw new RangeError("…")`, whose message may have numbers in it. */
import ts from "typescript";
import { type Scope, scalar, temporary } from "./model.js";
import { bare } from "./operators.js";
import { quote, refuse } from "./refusal.js";
import { NUMBER } from "./types.js";

const ERRORS = new Map([
  ["Error", "PC_ERROR"],
  ["RangeError", "PC_RANGE_ERROR"],
  ["TypeError", "PC_TYPE_ERROR"],
]);

/** XS cuts a longer message short. */
const MOST_BYTES = 127;
const LONGEST_NUMBER = "-2147483648";

export function throwing(scope: Scope, node: ts.ThrowStatement): string {
  const made = bare(node.expression);
  const isNew = ts.isNewExpression(made) && made.arguments?.length === 1;
  const error = isNew && ERRORS.get(made.expression.getText());
  const text = isNew && made.arguments[0];
  if (
    !error ||
    !text ||
    !(ts.isStringLiteralLike(text) || ts.isTemplateExpression(text))
  ) {
    refuse(node, `use ${quote(node)}`, 'Write `throw new RangeError("…")`');
  }
  const spans = ts.isTemplateExpression(text) ? text.templateSpans : [];
  const pieces = ts.isTemplateExpression(text)
    ? [text.head.text, ...spans.map(({ literal }) => literal.text)]
    : [text.text];
  if (Buffer.byteLength(pieces.join(LONGEST_NUMBER)) > MOST_BYTES) {
    refuse(text, `throw a message of over ${MOST_BYTES} bytes`, "Shorten it");
  }
  const kept = spans.map(() => temporary(scope, NUMBER).code);
  const steps = spans.map(({ expression }, i) => {
    const { code, type } = scalar(scope, expression);
    if (type !== NUMBER)
      refuse(expression, "put more than numbers in a message");
    return `${kept[i]} = ${code}; `;
  });
  const format = pieces.map(escaped).join("%d");
  const values = kept.map((code) => `, (int)${code}`).join("");
  return `${steps.join("")}pcThrow(${error}, "${format}"${values});`;
}

/** Text as part of a format in C. */
function escaped(text: string): string {
  return Array.from(Buffer.from(text.replaceAll("%", "%%")), (byte) => {
    const letter = String.fromCharCode(byte);
    return /[\w %.,:;'()-]/.test(letter)
      ? letter
      : `\\${byte.toString(8).padStart(3, "0")}`;
  }).join("");
}
