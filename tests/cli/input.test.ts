import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readText } from "../../src/cli/input";

const folder = mkdtempSync(join(tmpdir(), "pyramid-input-"));
afterAll(() => rmSync(folder, { recursive: true }));

function readBytes(bytes) {
  writeFileSync(join(folder, "deck"), bytes);
  return readText(join(folder, "deck"));
}

const text = "A♥ 5♦";

test.each([
  ["UTF-8", Buffer.from(text), text],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`), text],
  ["UTF-16 LE", Buffer.from(`\ufeff${text}`, "utf16le"), text],
  ["UTF-16 BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16(), text],
  ["UTF-16 LE with no mark", Buffer.from(text, "utf16le"), text],
  ["UTF-16 BE with no mark", Buffer.from(text, "utf16le").swap16(), text],
  ["Windows-1252", Buffer.from("Donné\u00a0Ah", "latin1"), "Donné\u00a0Ah"],
])("%s is decoded", async (_, bytes, value) => {
  expect(await readBytes(bytes)).toEqual({ ok: true, value });
});

test("a folder, a binary file and a huge file are refused by name", async () => {
  expect((await readText(folder)).problem).toMatch(/folder/);
  expect((await readBytes(Buffer.from("PK\x03\x04\x14\0\0\0\0\0"))).problem).toMatch(/not a text file/);
  expect((await readBytes(Buffer.alloc(65 * 2 ** 20, " "))).problem).toMatch(/over 64 MB/);
});
