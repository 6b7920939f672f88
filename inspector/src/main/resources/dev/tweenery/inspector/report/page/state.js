// What the reader has chosen. Each part of the page draws itself from this.

import { lastFrame, seconds, study } from 'page/data';

/** @typedef {{frame: number, view: number[], lane: number, node: number}} State */

export const wholeView = [seconds[0], Math.max(seconds[lastFrame], seconds[0] + 0.001)];

/** The view is the span of seconds that the tracks show. The plots show the lane, or if that is -1, the node. */
export const state = /** @type {State} */ ({
  frame: 0,
  view: wholeView,
  lane: study.lanes.length > 0 ? 0 : -1,
  node: study.subjects[0]?.node ?? study.nodes[0]?.id ?? 0,
});

/** @type {{keys: (keyof State)[], draw: () => void}[]} */
const watchers = [];

/** Draws now, and whenever one of the keys changes. @param {(keyof State)[]} keys @param {() => void} draw */
export function watch(keys, draw) {
  watchers.push({ keys, draw });
  draw();
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const { keys, draw } of watchers) {
    if (keys.some((key) => key in changes)) {
      draw();
    }
  }
}

/** Scrubs to a frame, and moves the view along if it does not show that frame. @param {number} wanted */
export function goTo(wanted) {
  const frame = Math.max(0, Math.min(lastFrame, wanted));
  const [from, to] = state.view;
  if (seconds[frame] >= from && seconds[frame] <= to) {
    update({ frame });
  } else {
    const start = Math.max(wholeView[0], Math.min(wholeView[1] - (to - from), seconds[frame] - (to - from) / 2));
    update({ frame, view: [start, start + to - from] });
  }
}

/** @param {number} lane */
export const chooseLane = (lane) => update({ lane, node: study.subjects[study.lanes[lane].subject].node });

/** How far across the view a frame is, from 0 to 1. @param {number} frame */
export const share = (frame) => (seconds[Math.min(frame, lastFrame)] - state.view[0]) / (state.view[1] - state.view[0]);
