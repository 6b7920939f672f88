// The recording, as the Java side writes it. Every view reads its values through the functions here.

/**
 * @typedef {{frames: number[], values: (number | string)[]}} Series A number, at the frames in which it changed.
 * @typedef {{shows: 'number' | 'color' | 'text', values: Series[], velocities: Series[]}} Signal
 * @typedef {{name: string, node: number, signal: number, moves: string[]}} Subject
 * @typedef {{start: number, end: number, early?: boolean, reason: string, label?: string, motion?: string,
 *   from?: number[], to?: number[], by?: string, successor?: number[], endedAt?: string[],
 *   idle?: [number, string][]}} Bar
 * @typedef {{subject: number, kind: string, at: string[], bars: Bar[]}} Lane
 * @typedef {{id: number, name: string, kind: string, at: string[], entries: [string, number][], signal: number,
 *   steps: Series}} GraphNode
 * @typedef {{from: number, to: number, shape: number, nodes: number[], more: number}} Piece
 * @typedef {{width: number, height: number, boxes: number[][], sources: number[], routes: number[][]}} Layout
 * @typedef {{kind: string, detail: string, at: string[], frame: number, lane: number, node: number}} Finding
 * @typedef {{seconds: number[], intervals: number[], phases: {name: string, millis: number[]}[], late: number[],
 *   budget: number, overheads: number[], animators: number[], stalls: Record<number, string[]>}} Frames
 * @typedef {{title: string, replayed: boolean, notes: string[], stride: number, animationCount: number,
 *   nodeCount: number, findings: Finding[], frames: Frames, subjects: Subject[], lanes: Lane[], nodes: GraphNode[],
 *   signals: Signal[], texts: string[], pieces: Piece[], layouts: (Layout | null)[]}} Study
 */

const packed = atob(document.getElementById('data')?.textContent ?? '');
const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));

/** @type {Study} */
export const study = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();

export const seconds = study.frames.seconds.length > 0 ? study.frames.seconds : [0];
export const lastFrame = seconds.length - 1;
export const nodesById = new Map(study.nodes.map((node) => [node.id, node]));

/** @type {Signal} */
export const NO_SIGNAL = { shows: 'number', values: [], velocities: [] };

/** How many items a sorted list has before the first that fails a test. @template T @param {T[]} sorted @param {(item: T) => boolean} test */
export function countWhile(sorted, test) {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(sorted[middle])) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/** The index of the last number that is at most the limit, or -1. @param {number[]} sorted @param {number} limit */
export const floorIndex = (sorted, limit) => countWhile(sorted, (number) => number <= limit) - 1;

/** The frame that is nearest to a time. @param {number} time */
export function frameNear(time) {
  const before = Math.max(0, floorIndex(seconds, time));
  return before < lastFrame && seconds[before + 1] - time < time - seconds[before] ? before + 1 : before;
}

/** The latest frame up to this one whose values were kept. @param {number} frame */
export const keptFrame = (frame) => (frame === lastFrame ? frame : frame - (frame % study.stride));

/** The latest of a lane's animations to have started by a frame, or else its first. @param {Lane} lane @param {number} frame */
export const barAt = (lane, frame) => Math.max(0, countWhile(lane.bars, ({ start }) => start <= frame) - 1);

/** @param {Series | undefined} series @param {number} frame */
export function numberAt(series, frame) {
  const value = Number(series?.values[floorIndex(series.frames, keptFrame(frame))]);
  return Number.isFinite(value) ? value : null;
}

/** The components of a value, each null if it has none at that frame. @param {Signal} signal @param {number} frame */
export const valueAt = (signal, frame) => signal.values.map((series) => numberAt(series, frame));

/** What its animation says, or else its change since the frame before. @param {Signal} signal @param {number} frame */
export function velocityAt(signal, frame) {
  if (signal.shows !== 'number') {
    return [];
  }
  const now = keptFrame(frame);
  // Several frames may share a time, and the last of them has its value.
  const after = keptFrame(floorIndex(seconds, seconds[now]));
  const before = keptFrame(frameBefore(now));
  return signal.values.map((series, i) => {
    const [earlier, later] = [numberAt(series, before), numberAt(series, after) ?? numberAt(series, now)];
    const change = earlier === null || later === null ? Number.NaN : later - earlier;
    const slope = change / (seconds[now] - seconds[before]);
    const known = numberAt(signal.velocities[i], now) ?? (Number.isFinite(slope) ? slope : null);
    return numberAt(series, now) === null ? null : known;
  });
}

/** The same window's last frame at an earlier time, or else this one. @param {number} frame */
function frameBefore(frame) {
  const { animators } = study.frames;
  const first = countWhile(seconds, (time) => time < seconds[frame]) - 1;
  for (let before = first; before >= Math.max(0, first - 64); before--) {
    if (animators[before] === animators[frame]) {
      return before;
    }
  }
  return first < 0 ? frame : first;
}

/** The milliseconds of a frame's first phases, or of all. @param {number} frame @param {number} [phases] */
export const workOf = (frame, phases) =>
  study.frames.phases.slice(0, phases).reduce((sum, { millis }) => sum + (millis[frame] ?? 0), 0);
