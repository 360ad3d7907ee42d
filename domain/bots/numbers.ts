/** Learned weights are kept as whole numbers in text, which is smaller and loads faster than code. */
export function readNumbers(text: string, scale = 100): Float64Array {
  return Float64Array.from(text.trim().split(/\s+/), (word) => Number(word) / scale);
}
