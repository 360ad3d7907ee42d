import { useEffect, useState } from "preact/hooks";
import { keepReview, keptReview, keyOf } from "./kept.ts";
import type { Answer, Job } from "./messages.ts";

export type Reviewing = Answer | { readonly status: "failed"; retry(): void };

const STARTING: Reviewing = { status: "working", progress: null };

/** Runs the job in a worker, which ends when it has answered, the job changes or the component goes. */
export function useReview(job: Job): Reviewing {
  const [attempt, setAttempt] = useState(0);
  const key = `${keyOf(job)} ${attempt}`;
  const [last, setLast] = useState<{ key: string; state: Reviewing } | null>(null);
  useEffect(() => {
    if (keptReview(job)) return undefined;
    const stop = startWorker(
      job,
      (answer) => {
        if (answer.status === "done") keepReview(job, answer.review);
        setLast({ key, state: answer });
      },
      () => setLast({ key, state: { status: "failed", retry: () => setAttempt(attempt + 1) } }),
    );
    return () => {
      stop();
      setLast(null);
    };
  }, [key]);
  const review = keptReview(job);
  if (review) return { status: "done", review };
  return last?.key === key ? last.state : STARTING;
}

function startWorker(job: Job, onAnswer: (answer: Answer) => void, onFail: () => void): () => void {
  let worker: Worker | undefined;
  const stop = (): void => worker?.terminate();
  function fail(): void {
    stop();
    onFail();
  }
  try {
    worker = new Worker("review-worker.js");
    worker.onerror = fail;
    worker.onmessageerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
      if (data.status !== "working") stop();
      onAnswer(data);
    };
    worker.postMessage(job);
  } catch {
    // A browser may be set to refuse workers.
    fail();
  }
  return stop;
}
