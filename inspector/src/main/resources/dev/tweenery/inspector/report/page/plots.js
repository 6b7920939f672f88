// The plots of value, velocity and frame time, on one time axis.

import { floorIndex, format, formatAll, frameNear, keptFrame, nodesById, seconds, study, valueAt } from 'page/data';
import { byId, element, swatch, themed } from 'page/dom';
import { share, state, update, watch } from 'page/state';

/** @typedef {import('page/data').Series} Series */

const Plot = /** @type {typeof import('uplot')} */ (Reflect.get(window, 'uPlot'));
const PHASE_COLORS = ['#8b93a7', '#4f7be8', '#2fb5a3', '#8cc152', '#f0a63a', '#b06ad9', '#c9907a'];
const COMPONENTS = 4;

/** More bars than this would be thinner than a pixel, so each then stands for the worst of several frames. */
const MAX_BARS = 400;

const keptFrames = seconds.map((_, frame) => frame).filter((frame) => keptFrame(frame) === frame);
const keptSeconds = keptFrames.map((frame) => seconds[frame]);

export function showPlots() {
  const lines = () =>
    ['accent', 'good', 'warn', 'bad'].map((name) => ({ stroke: themed(name), width: 1.6, points: { show: false } }));
  const valuePlot = makePlot('value-plot', 112, lines(), false);
  const velocityPlot = makePlot('velocity-plot', 92, lines(), false);
  let subject = chosenSubject();
  watch(['lane', 'node'], () => {
    subject = chosenSubject();
    byId('plotted').textContent = subject.name;
    valuePlot.setData(columns(subject.values));
    velocityPlot.setData(columns(subject.velocities));
  });
  watch(['frame', 'lane', 'node'], () => {
    byId('value').textContent = formatAll(subject.values, state.frame);
    byId('velocity').textContent = formatAll(subject.velocities, state.frame);
  });
  watch(['view'], () => {
    for (const plot of [valuePlot, velocityPlot]) {
      plot.setScale('x', { min: state.view[0], max: state.view[1] });
    }
  });
  showFrameTimes();
}

/** @returns {{name: string, values: Series[], velocities: Series[]}} */
function chosenSubject() {
  if (state.lane >= 0) {
    return study.subjects[study.lanes[state.lane].subject];
  }
  const node = nodesById.get(state.node);
  return node?.shows === 'number' && node.values.frames.length > 0
    ? { name: node.name, values: [node.values], velocities: [slope(node.values)] }
    : { name: node?.name ?? '', values: [], velocities: [] };
}

/** A node has no velocity of its own, so this is its change from the frame before. @param {Series} series */
function slope(series) {
  const values = keptFrames.map((frame, i) => {
    const [before, now] = [valueAt(series, keptFrames[Math.max(0, i - 1)]), valueAt(series, frame)];
    const elapsed = keptSeconds[i] - keptSeconds[Math.max(0, i - 1)];
    return before === null || now === null ? Number.NaN : (now - before) / elapsed;
  });
  return { frames: keptFrames, values };
}

/** @param {Series[]} components @returns {import('uplot').AlignedData} */
const columns = (components) => [
  keptSeconds,
  ...Array.from({ length: COMPONENTS }, (_, i) =>
    keptFrames.map((frame) => (components[i] ? valueAt(components[i], frame) : null)),
  ),
];

function showFrameTimes() {
  const { phases, intervals, budget } = study.frames;
  const late = new Set(study.frames.late);
  const work = seconds.map((_, frame) => phases.reduce((sum, { millis }) => sum + (millis[frame] ?? 0), 0));
  const paths = Plot.paths.bars?.({ size: [0.8, 16, 1] });
  const none = () => null;
  // The bars are stacked by drawing the tallest sum first.
  const plot = makePlot(
    'frame-plot',
    128,
    [
      ...PHASE_COLORS.map((fill) => ({ fill, width: 0, paths, points: { show: false } })).reverse(),
      { stroke: themed('faint'), dash: [4, 4], auto: false, points: { show: false } },
      { scale: 'marks', paths: none, points: { show: true, size: 7, width: 0, fill: themed('bad') } },
    ],
    true,
  );
  byId('frame-hint').textContent = study.replayed
    ? 'Milliseconds in this replay, since a trace has no timings. A red dot marks a frame that came late.'
    : `Milliseconds by phase. A red dot marks a frame that came late or took over ${budget.toFixed(1)} ms.`;

  watch(['view'], () => {
    const [from, to] = state.view;
    /** @type {Map<number, number>} */
    const worst = new Map();
    const weight = (/** @type {number} */ frame) => work[frame] + (late.has(frame) ? 1e12 : 0);
    for (let frame = Math.max(0, floorIndex(seconds, from)); seconds[frame] <= to; frame++) {
      const bar = Math.floor(share(frame) * MAX_BARS);
      if (weight(frame) >= weight(worst.get(bar) ?? frame)) {
        worst.set(bar, frame);
      }
    }
    const shown = [...worst.values()];
    const sums = phases.map((_, last) =>
      shown.map((frame) => phases.slice(0, last + 1).reduce((sum, { millis }) => sum + (millis[frame] ?? 0), 0)),
    );
    plot.setData([
      shown.map((frame) => seconds[frame]),
      ...sums.reverse(),
      shown.map(() => (study.replayed ? null : budget)),
      shown.map((frame) => (late.has(frame) ? 0.95 : null)),
    ]);
  });

  watch(['frame'], () => {
    const { frame } = state;
    const millis = (/** @type {number | undefined} */ value) => (value ?? 0).toFixed(2);
    byId('phases').replaceChildren(
      ...phases.flatMap((phase, i) => [
        element('dt', '', swatch(PHASE_COLORS[i]), phase.name),
        element('dd', '', millis(phase.millis[frame])),
      ]),
      element('dt', late.has(frame) ? 'late' : '', late.has(frame) ? 'late; interval' : 'interval'),
      element('dd', '', intervals[frame] ? millis(intervals[frame]) : format(null)),
    );
  });
}

/**
 * A plot whose area fills the track, shows the view and the playhead, and scrubs and zooms.
 *
 * @param {string} id
 * @param {number} height
 * @param {import('uplot').Series[]} series
 * @param {boolean} bars whether it starts from zero and has the labels of the time axis
 */
function makePlot(id, height, series, bars) {
  const holder = byId(id);
  const axis = { stroke: themed('faint'), font: '11px system-ui, sans-serif', ticks: { show: false } };
  const grid = { stroke: themed('line'), width: 1 };
  const plot = new Plot(
    {
      width: holder.clientWidth,
      height,
      padding: [8, 0, bars ? 0 : 8, 0],
      pxAlign: bars,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { setScale: false, dist: 6 } },
      scales: {
        x: { time: false, range: () => [state.view[0], state.view[1]] },
        y: bars ? { range: (_, __, max) => [0, 1.15 * (max || 1)] } : {},
        marks: { auto: false, range: [0, 1] },
      },
      axes: [
        {
          ...axis,
          grid,
          space: 70,
          size: bars ? 22 : 0,
          values: (_, ticks) => ticks.map((t) => (bars ? `${t} s` : '')),
        },
        { ...axis, grid, space: 24, size: 60, values: (_, ticks) => ticks.map(format) },
      ],
      series: [{}, ...series],
      hooks: { setSelect: [zoomToSelection] },
    },
    [[], ...series.map(() => [])],
    holder,
  );
  const playhead = element('div', 'playhead');
  plot.over.append(playhead);
  plot.over.onclick = (event) => update({ frame: frameNear(plot.posToVal(event.offsetX, 'x')) });
  window.addEventListener('resize', () => plot.setSize({ width: holder.clientWidth, height }));
  watch(['frame', 'view'], () => {
    playhead.hidden = share(state.frame) < 0 || share(state.frame) > 1;
    playhead.style.left = `${100 * share(state.frame)}%`;
  });
  return plot;
}

/** @param {import('uplot')} plot */
function zoomToSelection(plot) {
  const { left, width } = plot.select;
  const view = [plot.posToVal(left, 'x'), plot.posToVal(left + width, 'x')];
  plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  if (view[1] - view[0] > 0.005) {
    const inside = share(state.frame) * plot.over.clientWidth - left;
    update({ view, frame: inside >= 0 && inside <= width ? state.frame : frameNear((view[0] + view[1]) / 2) });
  }
}
