// A lane for each animation. Only the rows in sight exist, so that there can be thousands.

import { floorIndex, formatAll, frameNear, lastFrame, study } from 'page/data';
import { byId, element, site, themed } from 'page/dom';
import { chooseLane, share, state, update, watch } from 'page/state';

const ROW_HEIGHT = 40;
const ROWS_IN_SIGHT = 8;

/** @type {Record<string, string>} */
const COLORS = { finished: 'good', interrupted: 'warn', cancelled: 'warn', failed: 'bad', 'still running': 'accent' };

export function showLanes() {
  const list = byId('lanes');
  const rows = byId('lane-rows');
  const filter = /** @type {HTMLInputElement} */ (byId('filter'));
  const colors = Object.fromEntries(Object.entries(COLORS).map(([reason, name]) => [reason, themed(name)]));
  const palette = { ...colors, other: themed('faint'), playhead: themed('ink') };
  let matching = study.lanes.map((_, index) => index);

  /** @type {ReturnType<typeof laneRow>[]} */
  let inSight = [];
  const draw = () => {
    for (const row of inSight) {
      row.draw(palette);
    }
  };
  const fill = () => {
    rows.style.height = matching.length > 0 ? `${matching.length * ROW_HEIGHT}px` : '';
    const first = Math.floor(list.scrollTop / ROW_HEIGHT);
    inSight = matching.slice(first, first + ROWS_IN_SIGHT).map((lane, i) => laneRow(lane, first + i));
    rows.replaceChildren(...(inSight.length > 0 ? inSight.map(({ row }) => row) : [element('p', 'empty', 'None')]));
    draw();
  };
  filter.oninput = () => {
    const wanted = filter.value.toLowerCase();
    matching = study.lanes.flatMap((lane, index) =>
      [study.subjects[lane.subject].name, ...lane.at].join('\n').toLowerCase().includes(wanted) ? [index] : [],
    );
    fill();
  };
  list.onscroll = fill;
  window.addEventListener('resize', fill);
  fill();
  watch(['frame', 'view', 'lane'], draw);
  watch(['lane'], () => {
    const top = matching.indexOf(state.lane) * ROW_HEIGHT;
    if (top >= 0) {
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
    }
  });
}

/** @param {number} index @param {number} place */
function laneRow(index, place) {
  const lane = study.lanes[index];
  const subject = study.subjects[lane.subject];
  const name = element('div', 'name', subject.name, lane.starts.length > 1 ? ` × ${lane.starts.length}` : '');
  const track = element('canvas', '');
  const cells = ['number value', 'number velocity', 'reason'].map((kind) => element('span', kind));
  const row = element(
    'div',
    'row lane',
    element('div', '', name, site(lane.at)),
    track,
    element('div', 'cells', ...cells),
  );
  row.style.top = `${place * ROW_HEIGHT}px`;
  // Wide enough to go under a scroll bar, which would otherwise push the track out of line with the plots.
  row.style.width = `${byId('lanes').offsetWidth}px`;
  row.tabIndex = 0;
  row.onclick = () => chooseLane(index);
  row.onkeyup = (event) => event.key === 'Enter' && chooseLane(index);
  track.onclick = (event) => {
    const [from, to] = state.view;
    update({ frame: frameNear(from + ((to - from) * event.offsetX) / track.clientWidth) });
  };

  /** @param {Record<string, string>} palette */
  const draw = (palette) => {
    const reason = lane.reasons[Math.max(0, floorIndex(lane.starts, state.frame))];
    const texts = [formatAll(subject.values, state.frame), formatAll(subject.velocities, state.frame), reason];
    cells.forEach((cell, i) => {
      cell.textContent = cell.title = texts[i];
    });
    cells[2].style.color = palette[reason] ?? palette.other;
    row.classList.toggle('chosen', index === state.lane);
    drawTrack(track, lane, palette);
  };
  return { row, draw };
}

/** @param {HTMLCanvasElement} track @param {import('page/data').Lane} lane @param {Record<string, string>} palette */
function drawTrack(track, lane, palette) {
  const width = track.clientWidth;
  track.width = width * devicePixelRatio;
  track.height = ROW_HEIGHT * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (track.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  let covered = -Infinity;
  lane.starts.forEach((start, bar) => {
    const left = Math.max(-8, share(start) * width);
    const right = Math.min(width + 8, share(lane.ends[bar] < 0 ? lastFrame : lane.ends[bar]) * width);
    // Of the many bars that may fall on one pixel, the first stands for all.
    if (right >= 0 && left <= width && right > covered) {
      const length = Math.max(2, right - left - 1);
      pen.fillStyle = palette[lane.reasons[bar]] ?? palette.other;
      pen.beginPath();
      pen.roundRect(Math.min(left, width - 2), 13, length, 14, 3);
      pen.fill();
      covered = left + length;
    }
  });
  pen.fillStyle = palette.playhead;
  pen.fillRect(Math.min(width - 1, Math.round(share(state.frame) * width)), 0, 1, ROW_HEIGHT);
}
