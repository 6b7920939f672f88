// All that is known of the chosen animation or node, with nothing cut short.

import { byId, element, enable, named, shown, stack } from 'page/dom';
import { lastFrame, nodesById, seconds, study } from 'page/model';
import { chosen, goToBar, state, watch } from 'page/state';

/** @typedef {[string, ...(Node | string)[]] | false | undefined} Fact */

/** @type {Record<string, string>} */
const TAKERS = {
  write: 'a direct write',
  release: 'the drag’s release',
  animation: 'an animation',
  script: 'a script',
  track: 'a timeline',
  scrub: 'a scrubbed timeline',
};

export function showDetails() {
  const bars = () => study.lanes[state.lane]?.bars ?? [];
  const step = (/** @type {number} */ by) => bars()[state.bar + by] && goToBar(state.lane, state.bar + by);
  byId('earlier').onclick = () => step(-1);
  byId('later').onclick = () => step(1);
  byId('successor').onclick = () => {
    const successor = bars()[state.bar]?.successor;
    if (successor) {
      goToBar(successor[0], successor[1]);
    }
  };
  let drawn = '';
  watch(['lane', 'bar', 'node'], () => {
    // Scrubbing must not undo a selection of text.
    if (drawn === `${state.lane} ${state.bar} ${state.node}`) {
      return;
    }
    drawn = `${state.lane} ${state.bar} ${state.node}`;
    byId('chosen').replaceChildren(...named(chosen().name || 'Nothing to choose'));
    byId('facts').replaceChildren(
      ...(state.lane >= 0 ? animationFacts() : nodeFacts()).flatMap((fact) =>
        fact ? [element('dt', '', fact[0]), element('dd', '', ...fact.slice(1))] : [],
      ),
    );
    enable('earlier', state.bar > 0 && bars().length > 0);
    enable('later', state.bar + 1 < bars().length);
    enable('successor', !!bars()[state.bar]?.successor);
  });
}

/** @returns {Fact[]} */
function animationFacts() {
  const { kind, at, bars, subject } = study.lanes[state.lane];
  const { start, end, early, reason, label, motion, from, to, by, endedAt = [] } = bars[state.bar];
  const { moves } = study.subjects[subject];
  const { shows } = chosen().signal;
  const taker = by && (Object.hasOwn(TAKERS, by) ? TAKERS[by] : `a ${by}`);
  return [
    ['Kind', kind, label ? ` “${label}”` : '', bars.length > 1 ? `, ${state.bar + 1} of ${bars.length}` : ''],
    !!motion && ['Motion', motion],
    from && ['From', ...shown(from, shows)],
    to && ['To', ...shown(to, shows)],
    ['Started', early ? 'before this stretch' : when(start), stack(at)],
    ['Ended', end < 0 ? 'not in this recording' : `${when(end)}: ${reason}`, stack(taker ? [] : endedAt)],
    !!taker && ['Taken by', taker, stack(endedAt)],
    moves.length > 0 && ['Moves', ...moves.map((name) => element('div', '', ...named(name)))],
  ];
}

/** @returns {Fact[]} */
function nodeFacts() {
  const node = nodesById.get(state.node);
  return node ? [['Kind', node.kind], node.at.length > 0 && ['Made at', stack(node.at)]] : [];
}

/** @param {number} frame */
const when = (frame) => (frame > lastFrame ? 'after the last frame' : `${seconds[frame].toFixed(3)} s, frame ${frame}`);
