// The plots of the chosen thing's value and velocity.

import { byId, cssColor, named, shown, themed } from 'page/dom';
import { floorIndex, keptFrame, seconds, study, valueAt, velocityAt } from 'page/model';
import { chosen, state, watch } from 'page/state';
import { makePlot } from 'page/track';

/** One for each component. */
const COLORS = ['accent', 'good', 'warn', 'bad'];

/** A frame that nothing had asked for, and that comes after so many seconds, ends a rest. */
const REST = 0.1;

/** A point for each frame, and one more at the end of each rest, where a straight line would show movement. */
const points = seconds
  .map((_, frame) => frame)
  .filter((frame) => keptFrame(frame) === frame)
  .flatMap((frame, i, kept) => {
    const point = { time: seconds[frame], frame, resting: false };
    const rested = i > 0 && !study.frames.intervals[frame] && seconds[frame] - seconds[frame - 1] > REST;
    return rested ? [{ time: point.time - 0.001, frame: kept[i - 1], resting: true }, point] : [point];
  });

export function showPlots() {
  const lines = () => COLORS.map((name) => ({ stroke: () => themed(name), width: 1.6, points: { show: false } }));
  const valuePlot = makePlot('value-plot', lines(), { draw: drawColors });
  const velocityPlot = makePlot('velocity-plot', lines());
  watch(['lane', 'node'], () => {
    const { name, signal } = chosen();
    byId('plotted').replaceChildren(...named(name));
    const own = points.filter(({ frame }) => !fallsBetween(signal, frame));
    valuePlot.setData(columns(own, ({ frame }) => (signal.shows === 'number' ? valueAt(signal, frame) : [])));
    velocityPlot.setData(columns(own, ({ frame, resting }) => (resting ? [] : velocityAt(signal, frame))));
  });
  watch(['frame', 'lane', 'node'], () => {
    const { signal } = chosen();
    byId('value').replaceChildren(...shown(valueAt(signal, state.frame), signal.shows));
    byId('velocity').replaceChildren(...shown(velocityAt(signal, state.frame)));
  });
  watch(['view'], () => {
    for (const plot of [valuePlot, velocityPlot]) {
      plot.setScale('x', { min: state.view[0], max: state.view[1] });
    }
  });
}

/**
 * Whether another window's frame has come between two in which a value moves. Plotting it would make steps of a smooth line.
 *
 * @param {import('page/model').Signal} signal
 * @param {number} frame
 */
function fallsBetween(signal, frame) {
  const { animators } = study.frames;
  const changed = Math.max(-1, ...signal.values.map(({ frames }) => frames[floorIndex(frames, frame)] ?? -1));
  return changed >= 0 && animators[changed] !== animators[frame] && seconds[frame] - seconds[changed] < REST;
}

/**
 * @param {typeof points} plotted
 * @param {(point: (typeof points)[0]) => (number | null)[]} read
 * @returns {import('uplot').AlignedData}
 */
function columns(plotted, read) {
  const vectors = plotted.map(read);
  return [plotted.map(({ time }) => time), ...COLORS.map((_, i) => vectors.map((vector) => vector[i] ?? null))];
}

/** A colour is plotted as a band of itself. @param {import('uplot')} plot */
function drawColors({ ctx, bbox }) {
  const { signal } = chosen();
  const [from, to] = state.view;
  for (let x = 0; signal.shows === 'color' && x < bbox.width; x++) {
    const [argb = null] = valueAt(signal, floorIndex(seconds, from + ((to - from) * x) / bbox.width));
    if (argb !== null) {
      ctx.fillStyle = cssColor(argb);
      ctx.fillRect(Math.round(bbox.left) + x, bbox.top, 1, bbox.height);
    }
  }
  // The plot remembers the fill that it last set.
  ctx.fillStyle = themed('faint');
}
