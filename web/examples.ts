// The models on offer, which are those of examples/ without their opening comments.
import breakEven from "../examples/break-even.txt";
import grossPay from "../examples/gross-pay.txt";
import loan from "../examples/loan.txt";
import pipeFriction from "../examples/pipe-friction.txt";
import rateOfReturn from "../examples/rate-of-return.txt";
import type { Fields } from "./storage";

const example = (text: string, goal: string, unknown: string, more: Fields = {}): Fields => ({
  model: text.replace(/^(#.*\n)+/, ""),
  goal,
  unknown,
  "options-for": unknown,
  ...more,
});

export const firstExample = example(loan, "payment = 1800", "apr", { min: "0", percent: "on", places: "3" });

export const examples: Record<string, Fields | undefined> = {
  loan: firstExample,
  breakEven: example(breakEven, "profit = 0", "price", { places: "2" }),
  grossPay: example(grossPay, "net = 60000", "gross", { places: "2" }),
  rateOfReturn: example(rateOfReturn, "npv = 0", "rate", { min: "-1", percent: "on", places: "2" }),
  pipeFriction: example(pipeFriction, "colebrook", "f"),
};
