/** The item at `index`. The rules guarantee that it is there, so a miss is a bug. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** The first of the items that measure least. */
export function lowest<T>(items: readonly T[], measure: (item: T) => number): T {
  return items.reduce((low, item) => (measure(item) < measure(low) ? item : low));
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
