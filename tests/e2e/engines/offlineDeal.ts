/** One scenario for every engine, over the little that each driver must offer. */
import { expect } from "@playwright/test";
import { winningLine } from "../../support/lines";
import { selectorsOf } from "../support/app";
import { serveApp } from "../support/server";

export interface Driver {
  open(address: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  clickAt(x: number, y: number): Promise<unknown>;
  screenshot(name: string): Promise<unknown>;
}

const DEAL = 7;

export async function playOffline(driver: Driver) {
  const textOf = (selector) => driver.evaluate(`document.querySelector('${selector}')?.textContent ?? ""`);
  const expectText = (selector, text) => expect.poll(() => textOf(selector)).toContain(text);
  const cards = () =>
    driver.evaluate("[...document.querySelectorAll('[data-card]')].map((c) => c.dataset.card)");
  async function click(selector) {
    const box = await driver.evaluate(
      `document.querySelector('${selector}').getBoundingClientRect().toJSON()`,
    );
    await driver.clickAt(Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2));
  }
  async function play(moves) {
    for (const selector of moves.flatMap(selectorsOf)) await click(selector);
  }

  const server = await serveApp();
  try {
    await driver.open(server.url);
    await expectText("main [role=status]", "Ready to play offline");
  } finally {
    await server.stop();
  }

  const line = winningLine(DEAL);
  const half = Math.floor(line.length / 2);
  await driver.open(`${server.url}?deal=${DEAL}`);
  await expectText("h1", `Classic #${DEAL}`);
  await play(line.slice(0, half));
  await expectText("header", `${half} moves`);
  await driver.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }))");
  await expect.poll(() => driver.evaluate("Boolean(document.querySelector('[data-hinted]'))")).toBe(true);
  await driver.screenshot("board");
  await click('[aria-label="Menu"]');
  await expectText("dialog", "Ready to play offline");
  await expect
    .poll(() => driver.evaluate("document.querySelector('dialog').getAnimations({ subtree: true }).length"))
    .toBe(0);
  await driver.screenshot("menu");
  const halfway = await cards();

  await driver.open(server.url);
  await expect.poll(cards).toEqual(halfway);
  await play(line.slice(half));
  await expectText("dialog", "You won");
  await expectText("dialog", "Win streak: 1");
  await expect.poll(() => textOf("dialog")).toMatch(/par is \d|is par/);
}
