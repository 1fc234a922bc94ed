import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startAppServer } from "../../src/cli/appServer";

const folder = mkdtempSync(join(tmpdir(), "pyramid-serve-"));
const app = join(folder, "app");
const content = "pyramid ".repeat(500);
mkdirSync(join(app, "assets"), { recursive: true });
for (const name of [
  "index.html",
  "sw.js",
  "manifest.webmanifest",
  "assets/main-1a2b.js",
  "../app-notes.txt",
]) {
  writeFileSync(join(app, name), content);
}

const host = "127.0.0.1";
const server = (await startAppServer(app, { port: 0, host })).value;
const { port } = server.address();
const get = (path, headers) => fetch(`http://${host}:${port}${path}`, { headers });

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ["/?deal=7&rules=open", "text/html", "no-cache"],
  ["/sw.js", "text/javascript", "no-cache"],
  ["/manifest.webmanifest", "application/manifest+json", "no-cache"],
  ["/assets/main-1a2b.js", "text/javascript", "public, max-age=31536000, immutable"],
])("%s is compressed %s, with %s", async (path, type, caching) => {
  const response = await get(path);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": expect.stringContaining(type),
    "cache-control": caching,
    "content-encoding": "gzip",
  });
  expect(await response.text()).toBe(content);
});

test("an unchanged file is not sent again, and a rebuilt one is", async () => {
  writeFileSync(join(app, "changing.js"), "one");
  const known = { "if-none-match": (await get("/changing.js")).headers.get("etag") };
  expect((await get("/changing.js", known)).status).toBe(304);
  writeFileSync(join(app, "changing.js"), "another");
  expect(await (await get("/changing.js", known)).text()).toBe("another");
});

test.each(["/assets/gone.js", "/..%2fapp-notes.txt", "/%2e%2e/app-notes.txt", "/%", "/%00"])(
  "%s is not found, and that is not cached",
  async (path) => {
    const response = await get(path);
    expect([response.status, response.headers.get("cache-control")]).toEqual([404, null]);
  },
);

test("a taken port and an unbuilt app each say what to do", async () => {
  expect((await startAppServer(app, { port, host })).problem).toContain(`Port ${port} is in use`);
  expect((await startAppServer(folder, { port: 0, host })).problem).toContain("npm run build");
});
