/** Lengths in pixels, each a multiple of the grid. */
export interface Metrics {
  compact: boolean;
  boxWidth: number;
  boxHeight: number;
  /** Between neighbours in a row. */
  boxGap: number;
  /** Between a box and an arrow that passes it, and between two such arrows. */
  laneClearance: number;
  laneGap: number;
  /** The least height of a gap between rows. */
  rowGap: number;
  /** From a row down to the first track, and from the last track down to the next row, where labels go. */
  aboveTracks: number;
  belowTracks: number;
  trackGap: number;
  framePadding: number;
  panelWidth: number;
  zonePadding: number;
  margin: number;
}

export const FULL: Metrics = {
  compact: false,
  boxWidth: 160,
  boxHeight: 64,
  boxGap: 48,
  laneClearance: 24,
  laneGap: 16,
  rowGap: 72,
  aboveTracks: 24,
  belowTracks: 40,
  trackGap: 16,
  framePadding: 24,
  panelWidth: 144,
  zonePadding: 24,
  margin: 32,
};

export const COMPACT: Metrics = {
  compact: true,
  boxWidth: 112,
  boxHeight: 48,
  boxGap: 16,
  laneClearance: 8,
  laneGap: 8,
  rowGap: 40,
  aboveTracks: 16,
  belowTracks: 16,
  trackGap: 8,
  framePadding: 8,
  panelWidth: 32,
  zonePadding: 8,
  margin: 8,
};

/** Ports keep this far from a box's corners, where every shape is straight or nearly so. */
export const PORT_INSET = 24;
/** The strip at the top of a zone that holds its name. */
export const ZONE_HEADER = 32;

export function metricsFor(compact: boolean | undefined): Metrics {
  return compact ? COMPACT : FULL;
}
