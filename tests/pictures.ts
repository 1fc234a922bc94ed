/** Redraws the icons from public/icon.svg, and retakes the manifest's and the README's screenshots. */
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { button, dialog, openDeal, playMoves, status } from "./e2e/support/app";
import { serveApp } from "./e2e/support/server";
import { CHROMIUM_ARGS, findChromium } from "./support/chromium.mjs";
import { lostGame, winningLine } from "./support/lines";

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
const server = await serveApp();

// A launcher may crop a maskable icon to a circle, so its picture is smaller.
const ICONS = [
  ["icon-192", 192],
  ["icon-512", 512],
  ["icon-maskable", 512, 0.78],
  ["apple-touch-icon", 180, 0.96],
];
for (const [name, size, scale] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const icon = `<div style="display:grid;scale:${scale ?? 1}">${readFileSync("public/icon.svg", "utf8")}</div>`;
  await page.setContent(`<body style="margin:0;background:${scale ? "#174b80" : "none"}">${icon}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}

async function shoot(path: string, options, arrange) {
  const page = await browser.newPage({
    baseURL: server.url,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  await page.clock.install();
  await arrange(page);
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );
  await page.screenshot({ path, quality: 82 });
}

const hintAfter = (deal: number, moves: number) => async (page) => {
  await openDeal(page, deal);
  await playMoves(page, winningLine(deal).slice(0, moves));
  await page.clock.fastForward("00:12");
  await page.keyboard.press("h");
  await page.locator("[data-hinted]").first().waitFor();
};

const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
await shoot("public/screenshots/phone.jpg", phone, hintAfter(1, 2));
await shoot("public/screenshots/desktop.jpg", { viewport: { width: 1440, height: 900 } }, hintAfter(1, 2));
await shoot("docs/pictures/review.jpg", { ...phone, colorScheme: "dark" }, async (page) => {
  const lost = lostGame();
  await openDeal(page, lost.deal);
  await playMoves(page, lost.moves);
  await button(page, "Why?").click();
  await status(page)
    .getByText(/could have seen|A risk|Bad luck/)
    .waitFor();
});
await shoot("docs/pictures/win.jpg", phone, async (page) => {
  await openDeal(page, 894);
  await playMoves(page, winningLine(894).slice(0, 1));
  await page.clock.fastForward("02:14");
  await playMoves(page, winningLine(894).slice(1));
  await dialog(page)
    .getByText(/par is \d|is par/)
    .waitFor();
  // A player who taps sees no focus ring.
  await button(dialog(page), "Next deal").blur();
});

await browser.close();
await server.stop();
