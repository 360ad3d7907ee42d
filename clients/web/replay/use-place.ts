import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../domain/rules/seats.ts";
import type { Place } from "./steps.ts";

/** Safari throws if the address changes as often as a dragged slider does. */
const SETTLE_MILLIS = 300;

interface Bounds {
  readonly seats: number;
  readonly steps: number;
  /** For an address that names no seat of this table. */
  readonly usualSeat: Seat;
}

/** The replay's place, which follows the address and is written back to it. */
export function usePlace(
  { seats, steps, usualSeat }: Bounds,
  hrefOf: (place: Place) => string,
): [Place, (change: Partial<Place>) => void] {
  const within = (step: number): number => Math.min(Math.max(step, 0), steps - 1);
  function fromAddress(): Place {
    const seat = numberInAddress("seat") ?? usualSeat;
    return {
      seat: seat < seats ? seat : usualSeat,
      step: within((numberInAddress("step") ?? 1) - 1),
    };
  }
  const [place, setPlace] = useState(fromAddress);
  useEffect(() => {
    const follow = (): void => setPlace(fromAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const from = location.hash;
    const timer = setTimeout(() => {
      // The player may have just left for another page.
      const isHere = location.hash === from && hrefOf(place).startsWith(`${from.split("?")[0]}?`);
      if (isHere && hrefOf(place) !== hrefOf(fromAddress()))
        history.replaceState(history.state, "", hrefOf(place));
    }, SETTLE_MILLIS);
    return () => clearTimeout(timer);
  }, [place]);
  return [
    place,
    ({ seat = place.seat, step = place.step }) => setPlace({ seat, step: within(step) }),
  ];
}

/** A link may have been pasted with the end of its sentence. */
function numberInAddress(name: string): number | undefined {
  const value = new URLSearchParams(location.hash.split("?")[1]).get(name) ?? "";
  return /^\d/.test(value) ? Number.parseInt(value, 10) : undefined;
}
