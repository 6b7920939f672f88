// A lane for each animated thing and place of starting. Only the rows in sight exist, so that there can be thousands.

import { byId, chooseByKeys, element, named, shortSite, shown, themed } from 'page/dom';
import { barAt, countWhile, lastFrame, study, valueAt } from 'page/model';
import { chooseLane, share, state, watch } from 'page/state';
import { placePlayhead, scrubAndZoom } from 'page/track';

/** @typedef {import('page/model').Lane} Lane */

/** @type {Record<string, string>} */
const COLORS = {
  finished: 'good',
  released: 'good',
  interrupted: 'warn',
  cancelled: 'warn',
  failed: 'bad',
  'still running': 'accent',
};

/** @param {string} reason */
const colorOf = (reason) => (Object.hasOwn(COLORS, reason) ? COLORS[reason] : 'faint');

/** What a kind is doing while it has its property, if that is not running. */
const UNDER_WAY = new Map([
  ['drag', 'held'],
  ['binding', 'bound'],
  ['scrub', 'bound'],
]);

/** What is true of a lane in a frame, as a word and its colour. @param {Lane} lane @param {number} frame */
function statusAt(lane, frame) {
  const { start, end, reason, idle = [] } = lane.bars[barAt(lane, frame)];
  if (frame < start) {
    return ['not started', 'faint'];
  }
  if (end >= 0 && end <= frame) {
    return [reason, colorOf(reason)];
  }
  const why = idle[countWhile(idle, ([since]) => since <= frame) - 1]?.[1];
  return why ? [why, 'faint'] : [UNDER_WAY.get(lane.kind) ?? 'running', 'accent'];
}

/** The lanes of one thing are together, so that a takeover is a step from one row to the next. */
const ordered = study.lanes.map((_, index) => index).sort((a, b) => study.lanes[a].subject - study.lanes[b].subject);

export function showLanes() {
  const list = byId('lanes');
  const holder = byId('lane-rows');
  const filter = /** @type {HTMLInputElement} */ (byId('filter'));
  const rowHeight = () => Number.parseFloat(themed('lane-height'));
  let matching = ordered;

  /** @type {Map<number, ReturnType<typeof laneRow>>} */
  let rows = new Map();
  const fill = () => {
    const height = rowHeight();
    holder.style.height = `${matching.length * height}px`;
    byId('no-lanes').hidden = matching.length > 0;
    const first = Math.floor(list.scrollTop / height);
    const inSight = matching.slice(first, first + Math.ceil(list.clientHeight / height) + 1);
    // A row that stays is not taken out, since it may be in the middle of a click.
    for (const [index, { row }] of rows) {
      if (!inSight.includes(index)) {
        row.remove();
      }
    }
    rows = new Map(inSight.map((index) => [index, rows.get(index) ?? laneRow(index, holder)]));
    [...rows.values()].forEach(({ row, drawBars, drawFrame }, i) => {
      // Wide enough to go under a scroll bar, which would otherwise push the track out of line with the plots.
      Object.assign(row.style, { top: `${(first + i) * height}px`, width: `${list.offsetWidth}px` });
      Object.assign(row, { ariaPosInSet: first + i + 1, ariaSetSize: matching.length });
      drawBars();
      drawFrame();
    });
  };
  filter.oninput = () => {
    matching = ordered.filter((index) => searchText(study.lanes[index]).includes(filter.value.toLowerCase()));
    fill();
  };
  list.onscroll = fill;
  chooseByKeys(
    list,
    () => matching,
    () => state.lane,
    (lane) => chooseLane(lane),
  );
  watch(['view', 'look'], fill);
  watch(['lane'], () => {
    if (state.lane >= 0 && !matching.includes(state.lane)) {
      filter.value = '';
      matching = ordered;
      fill();
    }
    const top = matching.indexOf(state.lane) * rowHeight();
    if (top >= 0) {
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight() - list.clientHeight));
    }
    list.setAttribute('aria-activedescendant', state.lane >= 0 ? `lane-${state.lane}` : '');
    fill();
  });
  watch(['frame'], () => {
    for (const row of rows.values()) {
      row.drawFrame();
    }
  });
}

/** @param {Lane} lane */
function searchText(lane) {
  const { name, moves } = study.subjects[lane.subject];
  return [name, lane.kind, lane.bars[0].label, ...moves, ...lane.at].join('\n').toLowerCase();
}

/** @param {number} index @param {HTMLElement} holder */
function laneRow(index, holder) {
  const lane = study.lanes[index];
  const subject = study.subjects[lane.subject];
  const signal = study.signals[subject.signal];
  const times = lane.bars.length > 1 ? ` × ${lane.bars.length}` : '';
  const name = element('div', 'name', ...named(subject.name));
  name.title = subject.name;
  const kind = element('span', 'kind', `${lane.bars[0].label ?? lane.kind}${times}`);
  const label = element(
    'div',
    'label',
    name,
    element('div', 'origin', kind, element('span', 'site', shortSite(lane.at))),
  );
  const [canvas, playhead] = [element('canvas', ''), element('div', 'playhead')];
  const track = element('div', 'bars', canvas, playhead);
  const [value, status] = [element('div', 'value'), element('div', 'reason')];
  const row = element('div', 'row lane', label, track, element('div', 'reading', value, status));
  Object.assign(row, { id: `lane-${index}`, role: 'option', onclick: () => chooseLane(index) });
  scrubAndZoom(track);
  holder.append(row);

  const drawFrame = () => {
    const [word, color] = statusAt(lane, state.frame);
    value.replaceChildren(...shown(valueAt(signal, state.frame), signal.shows));
    status.textContent = word;
    status.style.color = `var(--${color})`;
    row.ariaSelected = String(row.classList.toggle('chosen', index === state.lane));
    placePlayhead(playhead);
  };
  return { row, drawFrame, drawBars: () => drawBars(canvas, lane) };
}

/** @param {HTMLCanvasElement} canvas @param {Lane} lane */
function drawBars(canvas, lane) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  let covered = -Infinity;
  for (const { start, end, reason } of lane.bars) {
    const left = Math.max(-8, share(start) * width);
    const right = Math.min(width + 8, share(end < 0 ? lastFrame : end) * width);
    // Of the many bars that may fall on one pixel, the first stands for all.
    if (right >= 0 && left <= width && right > covered) {
      const length = Math.max(2, right - left - 1);
      pen.fillStyle = themed(colorOf(reason));
      pen.beginPath();
      pen.roundRect(Math.min(left, width - 2), height / 2 - 6, length, 12, 3);
      pen.fill();
      covered = left + length;
    }
  }
}
