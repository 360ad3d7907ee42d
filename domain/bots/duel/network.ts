import { CARDS_EACH } from "../../rules/deal.ts";
import { firstSlot } from "../fast/position.ts";
import type { Acts } from "./duel.ts";

export const UNITS = 64;
/** Features are added four at a time, which is much faster. Feature 0 adds nothing, and pads. */
export const GROUP = 4;

/** A decision as indexes into a network's weights. */
export class Features {
  /** Those of the position. */
  readonly shared = new Int32Array(40);
  count = 0;
  /** Those of each act, at `act × GROUP`. */
  readonly own = new Int32Array(CARDS_EACH * GROUP);
  /** Which output scores each act. */
  readonly output = new Int32Array(CARDS_EACH);

  add(feature: number): void {
    this.shared[this.count++] = feature;
  }
}

/** One hidden layer of rectified units, which scores each act in points of the stake. */
export class Network {
  /** `UNITS` weights for each feature. */
  readonly inputs: Float32Array;
  /** `UNITS` weights for each output. */
  readonly outputs: Float32Array;
  /** After `score`: the hidden layer before it is rectified, at `act × UNITS`. */
  readonly hidden = new Float64Array(CARDS_EACH * UNITS);
  readonly scores = new Float64Array(CARDS_EACH);
  private readonly shared = new Float64Array(UNITS);

  constructor(inputs: Float32Array, outputs: Float32Array) {
    this.inputs = inputs;
    this.outputs = outputs;
  }

  score(features: Features, acts: Acts): void {
    const { shared, hidden, outputs } = this;
    while (features.count % GROUP !== 0) features.add(0);
    for (let at = 0; at < features.count; at += GROUP) {
      this.addGroup(features.shared, at, at === 0 ? NOTHING : shared, shared, 0);
    }
    for (let rest = acts; rest !== 0; rest &= rest - 1) {
      const act = firstSlot(rest);
      this.addGroup(features.own, act * GROUP, shared, hidden, act * UNITS);
      const output = (features.output[act] as number) * UNITS;
      let score = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        const level = hidden[act * UNITS + unit] as number;
        // Twice the rectified level, without a branch that the processor cannot predict.
        score += (level + Math.abs(level)) * (outputs[output + unit] as number);
      }
      this.scores[act] = score / 2;
    }
  }

  private addGroup(
    features: Int32Array,
    at: number,
    base: Float64Array,
    sums: Float64Array,
    start: number,
  ): void {
    const { inputs } = this;
    const a = (features[at] as number) * UNITS;
    const b = (features[at + 1] as number) * UNITS;
    const c = (features[at + 2] as number) * UNITS;
    const d = (features[at + 3] as number) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      const first = (inputs[a + unit] as number) + (inputs[b + unit] as number);
      const second = (inputs[c + unit] as number) + (inputs[d + unit] as number);
      sums[start + unit] = (base[unit] as number) + first + second;
    }
  }
}

const NOTHING = new Float64Array(UNITS);
