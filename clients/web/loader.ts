// There is a bundle for each language, so that nobody downloads another's sentences.
import { wantedLanguage } from "./state/language.ts";
import { UNBUNDLED } from "./unbundled-words.ts";

const language = wantedLanguage();

function element(tag: string, properties: object): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

function showFailure(): void {
  const words = UNBUNDLED[language];
  const page = element("main", { className: "page" });
  page.append(
    element("p", { className: "alert", role: "alert", textContent: words.failed }),
    element("button", { textContent: words.retry, onclick: () => location.reload() }),
  );
  document.body.append(page);
}

document.documentElement.lang = language;
document.head.append(
  element("script", { type: "module", src: `table.${language}.js`, onerror: showFailure }),
);
