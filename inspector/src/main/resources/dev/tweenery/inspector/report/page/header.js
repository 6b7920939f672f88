// The title, the notes and the findings.

import { byId, count, element, named } from 'page/dom';
import { lastFrame, seconds, study } from 'page/model';
import { chooseLane, chooseNode, goTo } from 'page/state';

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
  if (study.findings.length === 0 && study.frames.seconds.length > 0) {
    byId('findings').append(element('div', 'finding none', element('strong', '', 'No findings')));
  }
}

/** @param {import('page/model').Finding} finding */
function findingCard({ kind, detail, at, frame, lane, node }) {
  const text = element('span', '', ...named(detail), ' ', element('span', 'site', at[0] ?? ''));
  const card = element('button', 'finding', element('strong', '', kind), text);
  card.onclick = () => {
    goTo(frame);
    if (lane >= 0) {
      chooseLane(lane);
    } else if (node > 0) {
      chooseNode(node);
    }
    const subject = byId(lane >= 0 ? 'lanes' : node > 0 ? 'graph' : 'frame-time');
    subject.focus({ preventScroll: true });
    (subject.querySelector('.node.chosen') ?? subject).scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  return card;
}
