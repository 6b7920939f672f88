// What the reader has chosen. Each part of the page draws itself from this.

import { barAt, lastFrame, NO_SIGNAL, nodesById, seconds, study } from 'page/model';

/**
 * @typedef {object} State
 * @property {number} frame
 * @property {number[]} view the span of seconds that the tracks show
 * @property {number} lane the chosen lane, or -1 if only a node is chosen
 * @property {number} bar the chosen one of that lane's animations
 * @property {number} node
 * @property {number} look rises when the window's size or colours change
 */

const SHORTEST_VIEW = 0.02;
const length = Math.max(seconds[lastFrame] - seconds[0], SHORTEST_VIEW);

/** It has a margin, so that the bars of the first and last frames are seen whole. */
export const wholeView = [seconds[0] - length / 100, seconds[0] + length * 1.01];

export const state = /** @type {State} */ ({
  frame: 0,
  view: wholeView,
  lane: study.lanes.length > 0 ? 0 : -1,
  bar: 0,
  node: study.subjects[0]?.node ?? study.nodes[0]?.id ?? 0,
  look: 0,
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
  const inView = seconds[frame] >= from && seconds[frame] <= to;
  const bar = state.lane < 0 ? 0 : barAt(study.lanes[state.lane], frame);
  update({ frame, bar, ...(inView ? {} : { view: viewAround(seconds[frame], to - from) }) });
}

/** Makes the view longer or shorter by a factor, around the frame. @param {number} factor */
export const zoom = (factor) =>
  update({ view: viewAround(seconds[state.frame], (state.view[1] - state.view[0]) * factor) });

/** @param {number} middle @param {number} wanted the length */
export function viewAround(middle, wanted) {
  const span = Math.max(SHORTEST_VIEW, wanted);
  const start = Math.max(wholeView[0], Math.min(wholeView[1] - span, middle - span / 2));
  return span >= wholeView[1] - wholeView[0] ? wholeView : [start, start + span];
}

/** @param {number} lane @param {number} bar */
export const chooseLane = (lane, bar = barAt(study.lanes[lane], state.frame)) =>
  update({ lane, bar, node: study.subjects[study.lanes[lane].subject].node });

/** Chooses one animation, and scrubs to its start. @param {number} lane @param {number} bar */
export function goToBar(lane, bar) {
  goTo(study.lanes[lane].bars[bar].start);
  chooseLane(lane, bar);
}

/** @param {number} node */
export const chooseNode = (node) => update({ node, lane: -1 });

/** The name and the signal of the chosen lane or node. */
export function chosen() {
  const thing = state.lane >= 0 ? study.subjects[study.lanes[state.lane].subject] : nodesById.get(state.node);
  return { name: thing?.name ?? '', signal: thing ? study.signals[thing.signal] : NO_SIGNAL };
}

/** How far across the view a frame is, from 0 to 1. @param {number} frame */
export const share = (frame) => (seconds[Math.min(frame, lastFrame)] - state.view[0]) / (state.view[1] - state.view[0]);
