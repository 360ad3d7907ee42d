import { readFileSync, writeFileSync } from "node:fs";
import { openApiYaml } from "../../functions/openapi/document.ts";

const FILE = new URL("../../openapi.yaml", import.meta.url);

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, openApiYaml());
} else if (readFileSync(FILE, "utf8") !== openApiYaml()) {
  process.stderr.write("openapi.yaml is stale. Run `npm run openapi` and commit the result.\n");
  process.exitCode = 1;
}
