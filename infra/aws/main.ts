import { karnoffelApp } from "./app.ts";
import { OptionsError } from "./options.ts";

try {
  karnoffelApp().synth();
} catch (error) {
  if (!(error instanceof OptionsError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
