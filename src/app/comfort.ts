export const PACES = ['quick', 'usual', 'slow', 'tap'] as const;
export type Pace = (typeof PACES)[number];

/** How many times the usual time a miss stays up, and the computer takes. With `tap`, a miss waits for the player. */
export const PACE_FACTORS: Record<Pace, number> = { quick: 0.6, usual: 1, slow: 2.5, tap: 1.5 };

export const COMFORT_SWITCHES = ['isLarge', 'isContrasted', 'peeks', 'speaks'] as const;

/** What one player needs in order to play at ease. */
export type Comfort = Record<(typeof COMFORT_SWITCHES)[number], boolean> & {
  pace: Pace;
  avatar: string | undefined;
};

/** From whatever was stored. */
export function readComfort(stored: unknown): Comfort {
  const read: Partial<Record<keyof Comfort, unknown>> = Object(stored);
  return {
    pace: PACES.find((pace) => pace === read.pace) ?? 'usual',
    isLarge: read.isLarge === true,
    isContrasted: read.isContrasted === true,
    peeks: read.peeks === true,
    speaks: read.speaks === true,
    avatar: typeof read.avatar === 'string' ? read.avatar : undefined,
  };
}

/** People who share a screen get the slowest of their paces, and whatever any of them needs. */
export const sharedComfort = (all: readonly Comfort[]): Comfort =>
  readComfort({
    pace: PACES.findLast((pace) => all.some((each) => each.pace === pace)),
    ...Object.fromEntries(COMFORT_SWITCHES.map((need) => [need, all.some((each) => each[need])])),
  });
