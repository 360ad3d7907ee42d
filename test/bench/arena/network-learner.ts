import type { Acts } from "../../../domain/bots/duel/duel.ts";
import { type Features, GROUP, Network, UNITS } from "../../../domain/bots/duel/network.ts";
import { firstSlot } from "../../../domain/bots/fast/position.ts";
import type { Random } from "../../../domain/bots/random.ts";

/** AdaGrad with one step size for each row of weights, so that a rare feature takes bigger steps. */
function stepper(weights: Float32Array) {
  const squares = new Float64Array(weights.length / UNITS).fill(1);
  const step = (row: number, slopes: Float64Array, square: number, rate: number): void => {
    squares[row] += square;
    const size = rate / Math.sqrt(squares[row]);
    for (let unit = 0; unit < UNITS; unit++) weights[row * UNITS + unit] += size * slopes[unit];
  };
  /** A row that never moved is of a case that cannot arise, and takes less room as zeros. */
  const learned = () =>
    weights.map((weight, at) => (squares[Math.floor(at / UNITS)] === 1 ? 0 : weight));
  return { step, learned };
}

/** A network with random weights, and the means to move its scores. */
export function networkLearner(featureCount: number, outputCount: number, random: Random) {
  const noise = (rows: number, size: number): Float32Array =>
    Float32Array.from({ length: rows * UNITS }, () => size * (2 * random() - 1));
  const network = new Network(noise(featureCount, 0.1).fill(0, 0, UNITS), noise(outputCount, 0.1));
  const inputs = stepper(network.inputs);
  const outputs = stepper(network.outputs);
  const shared = new Float64Array(UNITS);
  const own = new Float64Array(UNITS);
  const out = new Float64Array(UNITS);

  /** Moves the score of each act by its `errors`. The network must just have scored these features. */
  function nudge(seen: Features, acts: Acts, errors: Float64Array, rate: number): void {
    shared.fill(0);
    for (let rest = acts; rest !== 0; rest &= rest - 1) {
      const act = firstSlot(rest);
      const output = seen.output[act];
      let ownSquare = 0;
      let outSquare = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        const level = network.hidden[act * UNITS + unit];
        const error = errors[act] * Number(level > 0);
        own[unit] = error * network.outputs[output * UNITS + unit];
        out[unit] = error * level;
        shared[unit] += own[unit];
        ownSquare += own[unit] * own[unit];
        outSquare += out[unit] * out[unit];
      }
      outputs.step(output, out, outSquare, rate / 2);
      for (let at = act * GROUP; at < (act + 1) * GROUP; at++) {
        if (seen.own[at] !== 0) inputs.step(seen.own[at], own, ownSquare, rate);
      }
    }
    let square = 0;
    for (let unit = 0; unit < UNITS; unit++) square += shared[unit] * shared[unit];
    for (let at = 0; at < seen.count; at++) {
      if (seen.shared[at] !== 0) inputs.step(seen.shared[at], shared, square, rate);
    }
  }
  return { network, nudge, inputs: inputs.learned, outputs: outputs.learned };
}
