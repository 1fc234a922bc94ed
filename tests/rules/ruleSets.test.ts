import { expect, test } from "vitest";
import { ALL_RULE_SETS, nameOfRules, parseRules, ruleSet, ruleSetWith } from "../../src/rules/ruleSets";

test("there are 56 rule sets, and each code spells its options", () => {
  expect(new Set(ALL_RULE_SETS.map(({ code }) => code)).size).toBe(56);
  for (const rules of ALL_RULE_SETS) {
    const { code } = rules;
    expect(code).toMatch(/^[123u](c?|(o|w|ow)c?a?)$/);
    expect(parseRules(code)).toEqual({
      code,
      trips: code[0] === "u" ? Infinity : Number(code[0]),
      openStock: code.includes("o"),
      wastePairs: code.includes("w"),
      coveredPairs: code.includes("c"),
      clearAll: code.includes("a"),
    });
  }
});

test.each([
  ["classic", "3"],
  ["standard", "2o"],
  ["open", "3o"],
  ["strict", "1o"],
  ["relaxed", "uowc"],
])("%s and %s are the same rule set", (name, code) => {
  expect(parseRules(` ${name.toUpperCase()} `)).toBe(ruleSet(code));
  expect(nameOfRules(code)).toBe(name);
});

test.each(["", "4", "3a", "3ca", "3wo", "o", "constructor", "__proto__"])("%j is no rule set", (text) => {
  expect(parseRules(text)).toBeUndefined();
});

test("clearing all is dropped where stock cards cannot pair with each other", () => {
  expect(ruleSetWith({ ...ruleSet("2oca"), openStock: false })).toEqual(ruleSet("2c"));
});
