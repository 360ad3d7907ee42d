import { Failure, systemCode } from "./failure.ts";
import { readUpTo } from "./input.ts";
import { sharedWords } from "./shared-words.ts";
import { shortened } from "./terminal.ts";

export interface GetOptions {
  readonly token: string | null;
  /** For the whole reply, so that a server cannot stall by sending a byte now and then. */
  readonly millis: number;
  readonly maxBytes: number;
}

const { logTrouble, serverTrouble } = sharedWords;

export function tokenFromEnvironment(): string | null {
  const token = process.env.KARNOFFEL_TOKEN?.trim() ?? "";
  // fetch would reject it too, but its error would print the token.
  if (/[^!-~]/.test(token)) {
    throw new Failure("usage", serverTrouble.notAToken);
  }
  return token === "" ? null : token;
}

/** The body of a successful GET. */
export async function get(url: URL, { token, millis, maxBytes }: GetOptions): Promise<Buffer> {
  const signal = AbortSignal.timeout(millis);
  try {
    // fetch drops Authorization when a redirect leaves the origin.
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url, { headers, signal });
    const body = response.body ? await readUpTo(maxBytes, response.body) : Buffer.alloc(0);
    if (response.ok) return body;
    throw refusal(url, response, body, token);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const address = url.origin;
    throw new Failure(
      "unreachable",
      signal.aborted
        ? logTrouble.tooSlow(address)
        : serverTrouble.unreachable({ address, code: systemCode(error) }),
    );
  }
}

function refusal(asked: URL, response: Response, body: Buffer, token: string | null): Failure {
  const { status } = response;
  const address = new URL(response.url).origin;
  const advice =
    address !== asked.origin && token !== null
      ? logTrouble.redirected(asked.origin)
      : adviceOn(status, token);
  const answer = logTrouble.answered({ address, status, detail: detailOf(body, token) });
  return new Failure("refused", `${answer} ${advice}`);
}

function adviceOn(status: number, token: string | null): string {
  if (status !== 401 && status !== 404) return logTrouble.checkUrl;
  if (token === null) return logTrouble.needsToken;
  return status === 401 ? logTrouble.wrongToken : logTrouble.strangersToken;
}

/** A problem's `detail`, without the token, which a server may quote. */
function detailOf(body: Buffer, token: string | null): string {
  try {
    const { detail } = JSON.parse(body.toString());
    return shortened(token === null ? detail : detail.replaceAll(token, "…"), 200);
  } catch {
    return "";
  }
}
