import { expect, firefox, test } from "@playwright/test";
import { playOffline } from "./offlineDeal";

/** Keeps the browser from calling home, which stalls it on a closed network. */
const QUIET = {
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

test.use({ launchOptions: {} });

test("Firefox plays a deal offline, with a reload in the middle", async () => {
  test.slow();
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
    firefoxUserPrefs: QUIET,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await playOffline({
      open: (address) => page.goto(address),
      evaluate: (expression) => page.evaluate(expression),
      clickAt: (x, y) => page.mouse.click(x, y),
      screenshot: (name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) }),
    });
    expect(await page.pageErrors()).toEqual([]);
  } finally {
    await browser.close();
  }
});
