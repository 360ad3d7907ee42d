import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { StartError } from "./start-error.ts";

/** Gives the port, which the system picks if asked for 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" || code === "EACCES") {
      const trouble = code === "EACCES" ? "needs administrator rights" : "is in use";
      throw new StartError(`Port ${port} ${trouble}. Pick another with --port.`);
    }
    throw new StartError(
      `Cannot listen on ${host} (${code}). Give --host an address of this machine.`,
    );
  }
}

const GRACE_MILLIS = 2000;

/** Requests in hand get a moment to finish. A client that keeps its connection busy does not. */
export async function close(server: Server): Promise<void> {
  const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MILLIS);
  await new Promise((closed) => server.close(closed));
  clearTimeout(impatience);
}
