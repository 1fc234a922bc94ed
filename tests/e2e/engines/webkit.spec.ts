/** WebKitGTK over W3C WebDriver, since Playwright drives only a WebKit build of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { removeFolder, temporaryFolder } from "../support/device";
import { serveApp } from "../support/server";
import { playOffline } from "./offlineDeal";

async function freePort() {
  const server = await serveApp();
  await server.stop();
  return server.port;
}

async function send(address: string, body?: object) {
  const response = await fetch(address, body && { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const clickAt = (x: number, y: number) => ({
  type: "pointer",
  id: "mouse",
  actions: [
    { type: "pointerMove", x, y, duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ],
});

test("WebKit plays a deal offline, with a reload in the middle", async () => {
  test.slow();
  const port = await freePort();
  const home = temporaryFolder();
  const command = ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`];
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, TMPDIR: home };
  // A group of its own, so that the display, the driver and the browser end together.
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env });
  await once(driver, "spawn");
  const exited = once(driver, "exit");
  try {
    const base = `http://127.0.0.1:${port}`;
    await expect.poll(() => send(`${base}/status`).catch(() => {})).toMatchObject({ ready: true });
    const session = `${base}/session/${(await send(`${base}/session`, { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 450, height: 900 });
    await playOffline({
      open: (url) => send(`${session}/url`, { url }),
      evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      clickAt: (x, y) => send(`${session}/actions`, { actions: [clickAt(x, y)] }),
      screenshot: async (name) =>
        writeFileSync(test.info().outputPath(`${name}.png`), await send(`${session}/screenshot`), "base64"),
    });
  } finally {
    process.kill(-driver.pid);
    await exited;
    removeFolder(home);
  }
});
