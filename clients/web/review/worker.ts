// Reviews a log off the page's thread. It fetches nothing, and the page ends it.
import { ReviewRefused, reviewLog } from "../../../domain/review/review.ts";
import type { Answer, Job } from "./messages.ts";

function answer(message: Answer): void {
  postMessage(message);
}

addEventListener("message", ({ data: { log, seat, hand } }: MessageEvent<Job>) => {
  try {
    const review = reviewLog(log, {
      seat,
      hand,
      onProgress: (progress) => answer({ status: "working", progress }),
    });
    answer({ status: "done", review });
  } catch (error) {
    // Any other reaches the page as the worker's `error` event.
    if (!(error instanceof ReviewRefused)) throw error;
    answer({ status: "refused", why: error.why });
  }
});
