import { readNumbers } from "../numbers.ts";
import { GameChances } from "./game-chances.ts";
import { LEARNED } from "./learned.ts";
import { Network } from "./network.ts";
import { NetworkPolicy } from "./policy.ts";

// Read at first use, so that tables of other sizes do not wait for them.
let policy: NetworkPolicy | undefined;
let chances: GameChances | undefined;

function network(inputs: string, outputs: string): Network {
  return new Network(
    Float32Array.from(readNumbers(inputs)),
    Float32Array.from(readNumbers(outputs, 1000)),
  );
}

/** How the strong bot plays a duel. */
export function strongPolicy(): NetworkPolicy {
  policy ??= new NetworkPolicy(
    network(LEARNED.betInputs, LEARNED.betOutputs),
    network(LEARNED.cardInputs, LEARNED.cardOutputs),
  );
  return policy;
}

export function strongGameChances(): GameChances {
  chances ??= new GameChances(readNumbers(LEARNED.tallies, 1));
  return chances;
}
