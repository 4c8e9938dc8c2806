/** What to write in place of each construct that is outside the subset. */
import ts from "typescript";
import { quote, refuse } from "./refusal.js";

const Kind = ts.SyntaxKind;

export const IN_SCRIPT = "Do that in script, before or after the call";
export const PASS_IT_IN = "Make it in script, and pass it in";
const TEXT = "Return a number, and make the text in script";
const CLOSURE =
  "Declare a function at the top of the module, and pass it what it needs";
const ONE_BY_ONE = "Name each value by itself";
const DIVIDE = "Write idiv(a, b), or a >> n for a power of two";
const WITH_IF = "Write it with `if`";

const ADVICE = new Map<ts.SyntaxKind, string>([
  [Kind.SlashToken, DIVIDE],
  [Kind.SlashEqualsToken, DIVIDE],
  [Kind.AsteriskAsteriskToken, "Multiply, or write 1 << n"],
  [Kind.EqualsEqualsToken, "Write ==="],
  [Kind.ExclamationEqualsToken, "Write !=="],
  [Kind.QuestionQuestionToken, WITH_IF],
  [Kind.QuestionQuestionEqualsToken, WITH_IF],
  [Kind.BarBarEqualsToken, WITH_IF],
  [Kind.AmpersandAmpersandEqualsToken, WITH_IF],
  [Kind.PrefixUnaryExpression, "Write `test ? 1 : 0`"],
  [Kind.NullKeyword, "Write undefined"],
  [Kind.StringLiteral, TEXT],
  [Kind.NoSubstitutionTemplateLiteral, TEXT],
  [Kind.TemplateExpression, TEXT],
  [Kind.BigIntLiteral, "Write imuldiv(a, b, divisor) for a wide product"],
  [Kind.ArrayLiteralExpression, "Make a typed array in script, and pass it in"],
  [Kind.ArrowFunction, CLOSURE],
  [Kind.FunctionExpression, CLOSURE],
  [Kind.FunctionDeclaration, CLOSURE],
  [Kind.ClassDeclaration, "Declare it at the top of the module"],
  [Kind.VariableDeclarationList, "Write let or const"],
  [Kind.ForInStatement, ONE_BY_ONE],
  [Kind.ArrayBindingPattern, ONE_BY_ONE],
  [Kind.BindingElement, ONE_BY_ONE],
  [Kind.SpreadElement, ONE_BY_ONE],
  [Kind.SpreadAssignment, ONE_BY_ONE],
  [Kind.Parameter, ONE_BY_ONE],
  [Kind.LabeledStatement, "Put the inner loop in a function, and return"],
  [Kind.ElementAccessExpression, "Name the field with a dot"],
  [Kind.TypeOfExpression, "Keep a number that says what kind it is"],
  [Kind.InstanceOfKeyword, "Keep a number that says what kind it is"],
]);

/** For what `Math` has and a kernel has not. */
const MATHS: Record<string, string | undefined> = {
  floor: DIVIDE,
  ceil: DIVIDE,
  round: DIVIDE,
  trunc: DIVIDE,
  sqrt: "Write isqrt(n)",
  hypot: "Write distance(dx, dy)",
  sin: 'Use `sin` from "pococaster"',
  cos: 'Use `cos` from "pococaster"',
  atan2: 'Use `atan2` from "pococaster"',
  PI: "Use HALF_TURN",
  pow: "Multiply, or write 1 << n",
  random: "Pass in a Random, and call its `below`",
};

/** Refuses a construct that has no better name than its own text. */
export function refuseText(node: ts.Node): never {
  const isMaths =
    ts.isPropertyAccessExpression(node) && node.expression.getText() === "Math";
  const instead = ts.isOptionalChain(node)
    ? WITH_IF
    : isMaths
      ? MATHS[node.name.text]
      : ADVICE.get(node.kind);
  refuse(node, `use ${quote(node)}`, instead ?? IN_SCRIPT);
}

/** For a value whose type is outside the subset. */
export function adviceForType(name: string): string {
  if (/^(any|unknown)$/.test(name)) return "Give it a type, in a .ts file";
  if (
    /^(readonly )?(number|boolean)\[\]|^(Float|Uint32|Uint8C|Big)/.test(name)
  ) {
    return "Use an Int8Array, Uint8Array, Int16Array, Uint16Array or Int32Array";
  }
  if (/^(number|boolean) \| undefined/.test(name)) {
    return "Give it a value from the start, such as 0 or -1";
  }
  if (/\bnull\b/.test(name)) return "Use undefined in place of null";
  return "Use numbers, booleans, typed arrays, records and lists of records";
}
