// The review's sentences, which load with it. The build redirects these imports to each language.
export { review, reviewRefusals } from "../../../domain/text/en/review.ts";
export { reviewPanels } from "../../../domain/text/en/web/table/review.ts";
