/** Resolves when the user wants the server to stop. */
export function interruption(): Promise<void> {
  return new Promise((resolve) => {
    // Not `once`: under npm, Ctrl-C can arrive twice, and the second would end the process at once.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());

    // npm passes a signal only to the shell between us, which dies and leaves us with the port.
    if (process.env.npm_lifecycle_event !== "start") return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(), 100).unref();
  });
}
