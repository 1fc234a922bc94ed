import { expect, test } from "vitest";
import { writeDeck } from "../../src/rules/notation";
import { below, nextShuffle, seededStream } from "../../src/rules/shuffle";

test("the generator gives its published outputs", () => {
  const stream = seededStream(1);
  expect([stream(), stream(), stream()]).toEqual([2012149540, 1872316204, 1707632675]);
});

test.each([
  [1, 1, /^Ah5d4s8s7sJd.*7dTdQd$/],
  [2, 4, /^9hTh3d4s7cQs.*9cKs5h$/],
  [1, 26, /^4cAc6hJsQcAs.*2c2hTc$/],
  [20261225, 2, /^5c5sKs5h2h9c.*Qc9s4d$/],
])("stream %i gives its published shuffle %i", (seed, shuffle, published) => {
  const stream = seededStream(seed);
  const decks = Array.from({ length: shuffle }, () => nextShuffle(stream));
  expect(writeDeck(decks.at(-1))).toMatch(published);
});

test("the least and greatest outputs stay within a bound", () => {
  expect([below(() => 0, 52), below(() => 2 ** 32 - 1, 52)]).toEqual([0, 51]);
});
