// The built files keep to their size limits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BUNDLES } from "../../../tools/bundle.mjs";
import { gzippedSize } from "../../../tools/shrink.mjs";

for (const { file, limitKb } of BUNDLES.filter(({ limitKb }) => limitKb)) {
  test(`dist/${file} is at most ${limitKb} KB gzipped`, () => {
    const bytes = gzippedSize(readFileSync(new URL(`../../../dist/${file}`, import.meta.url)));
    assert.ok(bytes <= limitKb * 1000, `${bytes} bytes`);
  });
}
