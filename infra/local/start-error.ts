/** A reason not to start that the user can put right. It is shown as one line, with no stack. */
export class StartError extends Error {
  override readonly name = "StartError";
}
