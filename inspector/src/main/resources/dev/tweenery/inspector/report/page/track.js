// What every track along the time axis has: a playhead, a click that scrubs, and a drag that zooms.

import { byId, element, format, themed } from 'page/dom';
import { frameNear, seconds } from 'page/model';
import { goTo, share, state, update, viewAround, watch } from 'page/state';

const Plot = /** @type {typeof import('uplot')} */ (Reflect.get(window, 'uPlot'));

/** A pointer that has moved fewer pixels than this has clicked. */
const SLOP = 6;

/**
 * @param {HTMLElement} track
 * @param {(time: number, secondsPerPixel: number) => number} pick the frame that a click means
 */
export function scrubAndZoom(track, pick = frameNear) {
  track.classList.add('track');
  track.onpointerdown = (down) => {
    if (down.button !== 0) {
      return;
    }
    const { left, width } = track.getBoundingClientRect();
    const [from, to] = state.view;
    const pixel = (/** @type {PointerEvent} */ event) => Math.max(0, Math.min(width, event.clientX - left));
    const time = (/** @type {PointerEvent} */ event) => from + ((to - from) * pixel(event)) / width;
    const isDrag = (/** @type {PointerEvent} */ event) => Math.abs(pixel(event) - pixel(down)) >= SLOP;
    const selection = element('div', 'selection');
    track.append(selection);
    track.setPointerCapture(down.pointerId);
    track.onpointermove = (move) => {
      selection.style.left = `${Math.min(pixel(down), pixel(move))}px`;
      selection.style.width = `${isDrag(move) ? Math.abs(pixel(move) - pixel(down)) : 0}px`;
    };
    track.onpointerup = (up) =>
      isDrag(up) ? zoomTo(time(down), time(up)) : goTo(pick(time(down), (to - from) / width));
    track.onlostpointercapture = () => {
      selection.remove();
      track.onpointermove = track.onpointerup = null;
    };
  };
}

/** @param {number} one @param {number} other */
function zoomTo(one, other) {
  const middle = (one + other) / 2;
  const view = viewAround(middle, Math.abs(one - other));
  if (seconds[state.frame] < view[0] || seconds[state.frame] > view[1]) {
    goTo(frameNear(middle));
  }
  update({ view });
}

/** Where the playhead is, for a track's element of that class. @param {HTMLElement} playhead */
export function placePlayhead(playhead) {
  playhead.hidden = share(state.frame) < 0 || share(state.frame) > 1;
  playhead.style.left = `${100 * share(state.frame)}%`;
}

/**
 * A plot whose area is a track.
 *
 * @param {string} id
 * @param {import('uplot').Series[]} series
 * @param {{bars?: boolean, pick?: Parameters<typeof scrubAndZoom>[1], draw?: (plot: import('uplot')) => void}} options
 *   a plot of bars starts from zero, and has the labels of the time axis
 */
export function makePlot(id, series, { bars = false, pick, draw = () => {} } = {}) {
  const holder = byId(id);
  const size = () => ({ width: holder.clientWidth, height: holder.clientHeight });
  const grid = { stroke: () => themed('line'), width: 1 };
  const axis = { stroke: () => themed('faint'), font: '11px system-ui, sans-serif', ticks: { show: false }, grid };
  const plot = new Plot(
    {
      ...size(),
      padding: [8, 0, bars ? 0 : 8, 0],
      pxAlign: bars,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: () => [state.view[0], state.view[1]] },
        // A plot with no range would give up its axis, and so be out of line with the others.
        y: {
          range: (_, min, max) => (bars || min === null ? [0, 1.15 * (max || 1)] : Plot.rangeNum(min, max, 0.1, true)),
        },
        marks: { auto: false, range: [0, 1] },
      },
      axes: [
        { ...axis, space: 64, size: bars ? 22 : 0, values: (_, ticks) => ticks.map((t) => (bars ? `${t} s` : '')) },
        {
          ...axis,
          // Any more, and a low plot may have no mark but 0.
          space: 15,
          size: 52,
          values: ({ series }, ticks) =>
            ticks.map((tick) => (series.slice(1).some(({ min }) => Number.isFinite(min)) ? format(tick) : '')),
        },
      ],
      series: [{}, ...series],
      hooks: { draw: [draw] },
    },
    [[], ...series.map(() => [])],
    holder,
  );
  const playhead = element('div', 'playhead');
  plot.over.append(playhead);
  scrubAndZoom(plot.over, pick);
  watch(['look'], () => {
    plot.setSize(size());
    plot.redraw();
  });
  watch(['frame', 'view'], () => placePlayhead(playhead));
  return plot;
}

export const barPaths = Plot.paths.bars?.({ size: [0.8, 12, 2] });
