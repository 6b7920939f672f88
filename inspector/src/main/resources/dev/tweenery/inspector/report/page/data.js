// The study, as the Java side writes it, and look-ups in it.

/**
 * @typedef {{frames: number[], values: number[]}} Series A number, at the frames in which it changed.
 * @typedef {{name: string, node: number, values: Series[], velocities: Series[]}} Subject
 * @typedef {{subject: number, at: string[], starts: number[], ends: number[], reasons: string[]}} Lane
 * @typedef {{id: number, name: string, kind: string, shows: 'number' | 'color' | 'text',
 *   entries: (string | number)[], values: Series, steps: Series}} GraphNode
 * @typedef {{from: number, to: number, shape: number, nodes: number[], more: number}} Piece
 * @typedef {{width: number, height: number, boxes: number[][], edges: number[], routes: number[][]}} Layout
 * @typedef {{kind: string, detail: string, at: string[], frame: number, lane: number}} Finding
 * @typedef {{seconds: number[], intervals: number[], phases: {name: string, millis: number[]}[], late: number[],
 *   budget: number}} Frames
 * @typedef {{title: string, replayed: boolean, notes: string[], stride: number, animationCount: number,
 *   nodeCount: number, findings: Finding[], frames: Frames, subjects: Subject[], lanes: Lane[], nodes: GraphNode[],
 *   texts: string[], pieces: Piece[], layouts: (Layout | null)[]}} Study
 */

const packed = atob(document.getElementById('data')?.textContent ?? '');
const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));

/** @type {Study} */
export const study = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();

export const seconds = study.frames.seconds.length > 0 ? study.frames.seconds : [0];
export const lastFrame = seconds.length - 1;
export const nodesById = new Map(study.nodes.map((node) => [node.id, node]));

/** The index of the last number that is at most the limit, or -1. @param {number[]} sorted @param {number} limit */
export function floorIndex(sorted, limit) {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= limit) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low - 1;
}

/** The frame that is nearest to a time. @param {number} time */
export function frameNear(time) {
  const before = Math.max(0, floorIndex(seconds, time));
  return before < lastFrame && seconds[before + 1] - time < time - seconds[before] ? before + 1 : before;
}

/** The latest frame up to this one whose values were kept. @param {number} frame */
export const keptFrame = (frame) => (frame === lastFrame ? frame : frame - (frame % study.stride));

/** @param {Series} series @param {number} frame */
export function valueAt(series, frame) {
  const value = Number(series.values[floorIndex(series.frames, keptFrame(frame))]);
  return Number.isFinite(value) ? value : null;
}

/** Five significant digits, and all those of a whole part. @param {number | null} value */
export function format(value) {
  if (value === null) {
    return '–';
  }
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) {
    return value.toExponential(2);
  }
  return String(size >= 1e4 ? Math.round(value) : Number(value.toPrecision(5)));
}

/** @param {Series[]} components @param {number} frame */
export const formatAll = (components, frame) =>
  components.map((series) => format(valueAt(series, frame))).join(', ') || format(null);
