// The title, the findings and the scrubber.

import { floorIndex, frameNear, keptFrame, lastFrame, seconds, study } from 'page/data';
import { byId, count, element, site } from 'page/dom';
import { chooseLane, goTo, state, update, watch, wholeView } from 'page/state';

export function showHeader() {
  document.title = `${study.title} – Tweenery inspector`;
  byId('title').textContent = study.title;
  byId('summary').textContent = [
    study.replayed ? 'Replayed trace' : 'Recording',
    `${(seconds[lastFrame] - seconds[0]).toFixed(1)} s`,
    count(study.frames.seconds.length, 'frame'),
    `${study.frames.late.length} late`,
    count(study.animationCount, 'animation'),
    count(study.nodeCount, 'node'),
  ].join('  ·  ');
  byId('notes').append(...study.notes.map((note) => element('li', '', note)));
  byId('findings').append(...study.findings.map(findingCard));
  if (study.findings.length === 0) {
    byId('findings').append(element('div', 'finding none', element('strong', '', 'No findings')));
  }
  showScrubber();
  byId('play').onclick = player();
}

/** @param {import('page/data').Finding} finding */
function findingCard({ kind, detail, at, frame, lane }) {
  const card = element('button', 'finding', element('strong', '', kind), element('span', '', detail), site(at));
  card.onclick = () => {
    goTo(frame);
    if (lane >= 0) {
      chooseLane(lane);
    }
  };
  return card;
}

function showScrubber() {
  const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
  const { late } = study.frames;
  scrubber.oninput = () => update({ frame: frameNear(scrubber.valueAsNumber) });
  byId('previous').onclick = () => goTo(state.frame - 1);
  byId('next').onclick = () => goTo(state.frame + 1);
  byId('next-late').onclick = () => goTo(late[(floorIndex(late, state.frame) + 1) % late.length]);
  byId('next-late').toggleAttribute('disabled', late.length === 0);
  byId('unzoom').onclick = () => update({ view: wholeView });
  document.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target !== byId('filter') && !event.altKey && !event.metaKey) {
      event.preventDefault();
      goTo(state.frame + step * (event.shiftKey ? 10 : 1));
    }
  };
  watch(['frame', 'view'], () => {
    const { frame, view } = state;
    [scrubber.min, scrubber.max] = view.map(String);
    scrubber.value = String(seconds[frame]);
    byId('unzoom').toggleAttribute('disabled', view === wholeView);
    const thinned = keptFrame(frame) === frame ? '' : ` (values of ${keptFrame(frame)})`;
    byId('now').textContent = `${seconds[frame].toFixed(3)} s · frame ${frame}${thinned}`;
  });
}

/** The action of a button that plays and pauses at the recording's own speed. */
function player() {
  let request = 0;
  const pause = () => {
    cancelAnimationFrame(request);
    request = 0;
    byId('play').textContent = 'Play';
  };
  const play = () => {
    const offset = seconds[state.frame === lastFrame ? 0 : state.frame] - performance.now() / 1000;
    const tick = () => {
      request = requestAnimationFrame(tick);
      goTo(floorIndex(seconds, offset + performance.now() / 1000));
      if (state.frame === lastFrame) {
        pause();
      }
    };
    byId('play').textContent = 'Pause';
    tick();
  };
  return () => (request ? pause() : play());
}
