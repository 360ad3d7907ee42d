// Builds the web table and /docs into one JSON file, which the function that serves them reads.
// With no argument it goes to stdout.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL("../../clients/web/", import.meta.url));
const TEXT = fileURLToPath(new URL("../../domain/text/", import.meta.url));

/** Served as they come, since bundling 2 MB again would slow every start. */
const VIEWER_FILES = [
  "swagger-ui-bundle.js",
  "swagger-ui.css",
  "swagger-ui-bundle.js.LICENSE.txt",
  "LICENSE",
  "NOTICE",
];

/** @type {Record<string, string>} */
const TYPES = {
  "": "text/plain; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const LANGUAGES = readdirSync(TEXT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The style sheets of the parts that `onDemand` loads, each as `name: path`. */
const SHEETS = { lesson: "styles/lesson.css", review: "styles/review.css" };

/**
 * The table's own words, and those of the verifier's English fields. No page shows these fields, so
 * they need not bring a second language into a bundle.
 */
const TRANSLATED = /\/text\/en\/(web|web\/.+|review|audit|rejections|trust)\.ts$/;

/**
 * @param {string} language
 * @returns {import("esbuild").Plugin}
 */
function translate(language) {
  return {
    name: "translate",
    setup({ onResolve }) {
      onResolve({ filter: TRANSLATED }, ({ path }) => ({
        path: join(TEXT, language, path.replace(/.*\/text\/en\//, "")),
      }));
    },
  };
}

/**
 * Makes each `import()` depend on the whole table, which has loaded by then. Otherwise esbuild cuts
 * the table into a chunk for each set of parts that share code: more requests, and worse packing.
 * @type {import("esbuild").Plugin}
 */
const keepTableWhole = {
  name: "keep-table-whole",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(WEB, join(resolveDir, path)), namespace: "part" }
        : null,
    );
    onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `export * from "./main.tsx"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: WEB,
    }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    outdir: WEB,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome110", "firefox115", "safari16"],
    ...options,
    write: false,
    metafile: true,
  });
  return outputFiles.map(({ path, text }) => {
    const name = relative(WEB, path);
    return { name, contents: text, inputs: metafile.outputs[name]?.inputs ?? {} };
  });
}

/**
 * The table in one language, and its parts. A part's name holds a hash of the table too, so a tab
 * that is open over a deploy cannot load a part that was built for another.
 * @param {string} language
 */
async function bundleTable(language) {
  const outputs = await bundle({
    entryPoints: { table: "main.tsx" },
    format: "esm",
    splitting: true,
    chunkNames: `[name].${language}.[hash]`,
    plugins: [translate(language), keepTableWhole],
  });
  const whole = outputs.find(({ inputs }) => "main.tsx" in inputs)?.name;
  if (whole === undefined) throw new Error("No bundle holds the table");
  const rename = (/** @type {string} */ text) => text.replaceAll(whole, `table.${language}.js`);
  // Left out: an entry point that only imports the table, and each part's copy of its style sheet.
  return outputs
    .filter(({ name }) => [whole, "table.css"].includes(name) || /\.\w+\.js$/.test(name))
    .map(({ name, contents }) => ({ name: rename(name), contents: rename(contents) }));
}

const bundles = await Promise.all([
  bundle({
    entryPoints: { table: "loader.ts", docs: "docs/main.ts", sw: "service-worker.ts", ...SHEETS },
  }),
  bundle({ entryPoints: { "review-worker": "review/worker.ts" } }),
  ...LANGUAGES.map(bundleTable),
]);

const files = [
  ...bundles.flat(),
  ...readdirSync(`${WEB}public`).map((name) => ({
    name,
    contents: readFileSync(`${WEB}public/${name}`),
  })),
  ...VIEWER_FILES.map((name) => ({
    name: `docs/${name}`,
    contents: readFileSync(new URL(import.meta.resolve(`swagger-ui-dist/${name}`))),
  })),
];

const pages = files.map(({ name, contents }) => {
  const type = TYPES[extname(name)];
  if (type === undefined) throw new Error(`No media type is known for ${name}`);
  const tag = createHash("sha256").update(contents).digest("hex").slice(0, 32);
  const gzip = gzipSync(contents, { level: 9 }).toString("base64");
  // Swagger UI's style sheet has its icons inline.
  const dataImages = name === "docs.html";
  return [`/${name.replace(/^index\.html$|\.html$/, "")}`, { type, tag, gzip, dataImages }];
});

const json = JSON.stringify(Object.fromEntries(pages));
if (process.argv[2] === undefined) process.stdout.write(json);
else writeFileSync(process.argv[2], json);
