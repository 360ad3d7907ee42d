import { InvalidArgumentError, Option } from "commander";

export function whole(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

export function even(text: string): number {
  if (whole(text) % 2 === 1) throw new InvalidArgumentError("Games come in pairs: make it even.");
  return whole(text);
}

export const choice = (
  flags: string,
  help: string,
  choices: readonly (string | number)[],
): Option => new Option(flags, help).choices(choices.map(String));
