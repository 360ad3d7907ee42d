import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { LANGUAGE_CODES } from "../../../domain/text/language.ts";
import { pageResponse } from "../../../functions/platform/http/page.ts";
import { localPages } from "../../../infra/local/pages.ts";
import { outcome } from "../../support/client.ts";
import { read } from "../../support/files.ts";
import { useService } from "../../support/service.ts";

const service = useService();

test.each([
  ["/", "img-src 'self';"],
  ["/docs", "img-src 'self' data:;"],
])(
  "%s allows nothing inline or from another host, and all that it links is served",
  async (path, images) => {
    const { headers, body } = await service.api.get(path);
    const policy = headers["content-security-policy"];
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'; /);
    expect(policy).toContain(images);
    expect(policy.replace(images, "")).not.toMatch(/unsafe|\*|https?:|data:/);
    const linked = [...body.matchAll(/(?:href|src)="(.*?)"/g)].map(([, name]) => name);
    expect(linked.length).toBeGreaterThan(3);
    for (const name of linked)
      expect([name, (await fetch(`${service.address}/${name}`)).status]).toEqual([name, 200]);
    expect(
      (await fetch(service.address + path, { headers: { "if-none-match": headers.etag } })).status,
    ).toBe(304);
  },
);

test("a page is sent packed only to those who can unpack it, and nothing else is a page", async () => {
  const { api } = service.instance();
  const plain = await api.get("/table.en.js", { "accept-encoding": "gzip;q=0, identity" });
  expect([plain.headers["content-encoding"], plain.body.includes("Play against bots")]).toEqual([
    undefined,
    true,
  ]);
  expect(
    (await api.get("/table.js", { "accept-encoding": "br, gzip" })).headers["content-encoding"],
  ).toBe("gzip");
  for (const path of ["/index.html", "/../package.json", "/__proto__"]) {
    expect(outcome(await api.get(path))).toBe("404 not-found");
  }
});

/** What is fetched only when it is used: the start of its files' names, and its limit in KB gzipped. */
const ON_DEMAND = {
  lesson: 8,
  "replay-page.": 10,
  "costliest.": 5,
  "review.css": 2,
  "review-worker.": 170,
};

describe.each(LANGUAGE_CODES)("in %s, gzipped", (language) => {
  let pages;
  beforeAll(async () => {
    pages = await localPages();
  });
  const packed = (path) => Buffer.from(pages[path].gzip, "base64");
  const kilobytes = (paths) => paths.reduce((sum, path) => sum + packed(path).length, 0) / 1000;
  const own = () =>
    Object.keys(pages).filter(
      (path) => !LANGUAGE_CODES.some((other) => other !== language && path.includes(`.${other}.`)),
    );
  /** With all that they import statically. */
  function withImports(paths) {
    const found = new Set(paths);
    for (const path of found) {
      const text = gunzipSync(packed(path)).toString();
      for (const [, name] of text.matchAll(/(?:from|import)"\.(\/[^"]+)"/g)) found.add(name);
    }
    return [...found];
  }
  const filesOf = (part) => own().filter((path) => path.startsWith(`/${part}`));
  /** Whatever no part claims counts too. */
  function firstLoad() {
    const later = withImports(Object.keys(ON_DEMAND).flatMap(filesOf));
    const rest = own().filter((path) => !path.startsWith("/docs") && !later.includes(path));
    return withImports([`/table.${language}.js`, ...rest]);
  }

  test("the table's first load, with its icons, is under 150 KB, and has one bundle", () => {
    expect(kilobytes(firstLoad())).toBeLessThan(150);
    expect(withImports([`/table.${language}.js`])).toHaveLength(1);
  });

  test.each(Object.entries(ON_DEMAND))("%s adds under %i KB", (part, limit) => {
    const first = firstLoad();
    const added = withImports(filesOf(part)).filter((path) => !first.includes(path));
    expect(added).not.toEqual([]);
    expect(kilobytes(added)).toBeLessThan(limit);
  });
});

test("every page fits in a Lambda's reply, even unpacked", async () => {
  for (const [path, page] of Object.entries(await localPages())) {
    expect(
      JSON.stringify(pageResponse(page, {}, "wss://cards.example.org")).length,
      path,
    ).toBeLessThan(6_000_000);
  }
});

test("the viewer's package cannot report its install", () => {
  expect(JSON.parse(read("package.json")).scarfSettings).toEqual({ enabled: false });
});
