// The scrubber, the buttons beside it, and their keys.

import { byId, enable } from 'page/dom';
import { floorIndex, frameNear, keptFrame, lastFrame, seconds, study } from 'page/model';
import { goTo, state, update, watch, wholeView, zoom } from 'page/state';

/** @type {Record<string, string>} */
const BUTTON_FOR_KEY = { '+': 'zoom-in', '=': 'zoom-in', '-': 'zoom-out', 0: 'unzoom', l: 'next-late', p: 'play' };

export function showTimeBar() {
  const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
  const { late } = study.frames;
  scrubber.oninput = () => goTo(frameNear(scrubber.valueAsNumber));
  byId('previous').onclick = () => goTo(state.frame - 1);
  byId('next').onclick = () => goTo(state.frame + 1);
  byId('play').onclick = player();
  byId('next-late').onclick = () => goTo(late[(floorIndex(late, state.frame) + 1) % late.length] ?? state.frame);
  byId('zoom-in').onclick = () => zoom(0.5);
  byId('zoom-out').onclick = () => zoom(2);
  byId('unzoom').onclick = () => update({ view: wholeView });
  enable('next-late', late.length > 0);
  document.onkeydown = onKey;
  watch(['frame', 'view'], () => {
    const { frame, view } = state;
    [scrubber.min, scrubber.max] = view.map(String);
    scrubber.value = String(seconds[frame]);
    enable('zoom-out', view !== wholeView);
    enable('unzoom', view !== wholeView);
    const thinned = keptFrame(frame) === frame ? '' : ` (values of ${keptFrame(frame)})`;
    byId('now').textContent = scrubber.ariaValueText = `${seconds[frame].toFixed(3)} s · frame ${frame}${thinned}`;
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.target === byId('filter') || event.altKey || event.metaKey || event.ctrlKey) {
    return;
  }
  // The scrubber's own steps are of time, and would be stuck between two frames.
  const own = event.target === byId('scrubber') ? { ArrowDown: -1, ArrowUp: 1, Home: -Infinity, End: Infinity } : {};
  const step = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1, ...own })[event.key];
  if (step) {
    event.preventDefault();
    goTo(state.frame + step * (event.shiftKey ? 10 : 1));
  } else if (event.key.toLowerCase() in BUTTON_FOR_KEY) {
    byId(BUTTON_FOR_KEY[event.key.toLowerCase()]).click();
  }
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
