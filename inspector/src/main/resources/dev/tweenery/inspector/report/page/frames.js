// The time of each frame by phase, and the code in which a long one was found.

import { byId, element, NONE, stack, swatch, themed } from 'page/dom';
import { countWhile, frameNear, seconds, study, workOf } from 'page/model';
import { share, state, watch } from 'page/state';
import { barPaths, makePlot } from 'page/track';

/** More bars than this would be thinner than a pixel, so each then stands for the slowest of several frames. */
const MAX_BARS = 300;

/** A click this many pixels from a late frame means that frame. */
const REACH = 4;

const { phases, intervals, overheads, budget, animators, stalls } = study.frames;
const manyWindows = new Set(animators).size > 1;
const late = new Set(study.frames.late);
const work = seconds.map((_, frame) => workOf(frame));

/** The frames between two times. Several may share one. @param {number} from @param {number} to */
function framesBetween(from, to) {
  const first = countWhile(seconds, (time) => time < from);
  return Array.from({ length: countWhile(seconds, (time) => time <= to) - first }, (_, i) => first + i);
}

/** @param {number[]} frames */
const slowest = (frames) => frames.reduce((worst, frame) => (work[frame] > work[worst] ? frame : worst));

export function showFrameTimes() {
  const points = { show: false };
  // The bars are stacked by drawing the tallest sum first.
  const plot = makePlot(
    'frame-plot',
    [
      ...phases.map(({ name }) => ({ fill: () => themed(name), width: 0, paths: barPaths, points })).reverse(),
      { stroke: () => themed('faint'), dash: [4, 4], auto: false, points },
      { scale: 'marks', paths: () => null, points: { show: true, size: 7, width: 0, fill: () => themed('bad') } },
    ],
    { bars: true, pick },
  );
  byId('frame-hint').textContent = study.replayed
    ? 'Milliseconds in this replay, since a trace has no timings. A dot marks a frame that came late.'
    : `Milliseconds by phase. A dot marks a frame that came late or took over ${budget.toFixed(1)} ms.`;

  watch(['view'], () => {
    /** @type {number[][]} */
    const groups = [];
    for (const frame of framesBetween(state.view[0], state.view[1])) {
      const bar = Math.floor(share(frame) * MAX_BARS);
      groups[bar] ??= [];
      groups[bar].push(frame);
    }
    const bars = Object.values(groups);
    const shown = bars.map(slowest);
    plot.setData([
      shown.map((frame) => seconds[frame]),
      ...phases.map((_, last) => shown.map((frame) => workOf(frame, last + 1))).reverse(),
      shown.map(() => (study.replayed ? null : budget)),
      bars.map((frames) => (frames.some((frame) => late.has(frame)) ? 0.95 : null)),
    ]);
  });
  watch(['frame'], showPhases);
}

/** @param {number} time @param {number} secondsPerPixel */
function pick(time, secondsPerPixel) {
  const near = framesBetween(time - REACH * secondsPerPixel, time + REACH * secondsPerPixel);
  const marked = near.filter((frame) => late.has(frame));
  const nearest = seconds[frameNear(time)];
  return slowest(marked.length > 0 ? marked : framesBetween(nearest, nearest));
}

function showPhases() {
  const { frame } = state;
  const fact = (/** @type {(Node | string)[]} */ name, /** @type {string} */ value) =>
    element('div', '', element('dt', '', ...name), element('dd', '', value));
  byId('frame-name').textContent =
    `Frame ${frame}${manyWindows ? ` (window ${animators[frame]})` : ''}, in milliseconds`;
  byId('work').textContent = `${work[frame].toFixed(2)} ms`;
  byId('lateness').textContent = late.has(frame) ? (work[frame] > budget && !study.replayed ? 'slow' : 'late') : '';
  byId('phases').replaceChildren(
    ...phases.map(({ name, millis }) => fact([swatch(`var(--${name})`), name], (millis[frame] ?? 0).toFixed(2))),
    fact(['interval'], intervals[frame] ? intervals[frame].toFixed(2) : NONE),
    fact(['recorder'], overheads[frame] ? overheads[frame].toFixed(2) : NONE),
  );
  byId('stall').replaceChildren(...(stalls[frame] ? ['Its longest phase was mostly in', stack(stalls[frame])] : []));
}
