import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../words.ts";
import { Alert } from "./parts.tsx";

/**
 * A component whose code, sentences and style sheet are fetched when it is first shown. `load` is an
 * `import()` of a file that nothing imports statically, and `sheet` one of `SHEETS` in the build.
 */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  sheet?: string,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  let styled: Promise<unknown> | undefined;

  async function fetchPart(): Promise<void> {
    if (sheet !== undefined) styled ??= addSheet(sheet);
    [Loaded] = await Promise.all([load(), styled]);
  }

  return function OnDemand(props: Props): JSX.Element {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      fetchPart().then(
        () => setState("loaded"),
        () => setState("failed"),
      );
    }, []);
    if (Loaded !== undefined) return <Loaded {...props} />;
    return (
      <div class="page">
        {state === "failed" ? <NotFetched /> : <p role="status">{words.siteFrame.fetching}</p>}
      </div>
    );
  };
}

/**
 * Only a reload can try again: browsers remember a failed import, and after a deploy the files that
 * an open tab asks for are gone, since their names hold a hash.
 */
function NotFetched(): JSX.Element {
  return (
    <>
      <Alert>{words.siteFrame.notFetched}</Alert>
      <button type="button" onClick={() => location.reload()}>
        {words.unbundled.retry}
      </button>
    </>
  );
}

function addSheet(name: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: `${name}.css`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
