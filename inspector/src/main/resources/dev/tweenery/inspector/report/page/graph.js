// The pieces of the graph that exist at the scrubbed frame, with each node's value and its turn in the update.

import { byId, chooseByKeys, count, element, NONE, named, shortSite, shown } from 'page/dom';
import { nodesById, numberAt, study, valueAt } from 'page/model';
import { chooseNode, state, watch } from 'page/state';

/**
 * @typedef {import('page/model').GraphNode} GraphNode
 * @typedef {import('page/model').Piece} Piece
 */

const MAX_PIECES = 12;
const SVG = 'http://www.w3.org/2000/svg';

export function showGraph() {
  /** @type {Map<Piece, ReturnType<typeof pieceView>>} */
  let views = new Map();
  chooseByKeys(
    byId('graph'),
    () => [...views.keys()].flatMap(inReadingOrder),
    () => state.node,
    (id) => {
      chooseNode(id);
      byId(`node-${id}`).scrollIntoView({ block: 'nearest', inline: 'nearest' });
    },
  );
  watch(['frame', 'node', 'lane'], () => {
    const live = study.pieces.filter(({ from, to }) => from <= state.frame && state.frame < to);
    const drawn = live.length > MAX_PIECES ? mostRelevant(live) : live;
    if (drawn.length !== views.size || !drawn.every((piece) => views.has(piece))) {
      views = new Map(drawn.map((piece) => [piece, views.get(piece) ?? pieceView(piece)]));
      byId('graph').replaceChildren(...[...views.values()].map(({ holder }) => holder));
    }
    for (const view of views.values()) {
      view.draw();
    }
    byId('graph').setAttribute('aria-activedescendant', `node-${state.node}`);
    byId('graph-hint').textContent = hint(live, drawn);
  });
}

/** @param {Piece[]} live @param {Piece[]} drawn */
function hint(live, drawn) {
  if (live.length === 0) {
    return 'There are no nodes at this frame.';
  }
  const more = drawn.reduce((sum, piece) => sum + piece.more, 0);
  return [
    'The badge is a node’s turn in this frame’s update. Nodes with the same turn do not depend on each other; those with none are idle.',
    live.length > drawn.length ? `Showing ${drawn.length} of ${live.length} parts; choose a lane to see its own.` : '',
    more > 0 ? `Up to ${count(more, 'more node')} are joined to these.` : '',
    drawn.some(({ shape }) => !study.layouts[shape]) ? 'A part that is short-lived or dense is not laid out.' : '',
  ].join(' ');
}

/** The piece with the chosen node, and then those that are moving, in their usual order. @param {Piece[]} live */
function mostRelevant(live) {
  const rank = (/** @type {Piece} */ { nodes }) => (nodes.includes(state.node) ? 0 : nodes.some(stepOf) ? 1 : 2);
  return live
    .map((piece, place) => ({ piece, place, rank: rank(piece) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_PIECES)
    .sort((a, b) => a.place - b.place)
    .map(({ piece }) => piece);
}

/** @param {number} id */
function stepOf(id) {
  const node = nodesById.get(id);
  return (node && numberAt(node.steps, state.frame)) || 0;
}

/** @param {Piece} piece */
function pieceView(piece) {
  const layout = study.layouts[piece.shape];
  const boxes = piece.nodes.map((id) => nodeView(/** @type {GraphNode} */ (nodesById.get(id))));
  const holder = element('div', layout ? 'piece' : 'piece loose', ...boxes.map(({ box }) => box));
  const edges = (layout?.routes ?? []).map(edgeView);
  if (layout) {
    const drawing = document.createElementNS(SVG, 'svg');
    drawing.append(...edges);
    holder.prepend(drawing);
    Object.assign(holder.style, { width: `${layout.width}px`, height: `${layout.height}px` });
    layout.boxes.forEach((bounds, i) => {
      const [left, top, width, height] = bounds.map((length) => `${length}px`);
      Object.assign(boxes[i].box.style, { left, top, width, height });
    });
  }
  const draw = () => {
    for (const box of boxes) {
      box.draw();
    }
    edges.forEach((edge, i) => {
      edge.classList.toggle('active', !!layout && stepOf(piece.nodes[layout.sources[i]]) > 0);
    });
  };
  return { holder, draw };
}

/** @param {number[]} route */
function edgeView(route) {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', `M${route.join(' ')} m-5 -3.5 l5 3.5 l-5 3.5`);
  return path;
}

/** @param {GraphNode} node */
function nodeView(node) {
  const step = element('span', 'step');
  const name = element('span', 'name', ...named(node.name));
  const box = element('div', 'node', element('span', 'title', name, step));
  Object.assign(box, { id: `node-${node.id}`, role: 'option', title: node.name, onclick: () => chooseNode(node.id) });

  /** @type {[string, number][]} */
  const own = study.signals[node.signal].values.length > 0 ? [['', node.id]] : [];
  const rows = (node.entries.length > 0 ? node.entries : own).map(([key, id]) => {
    const cell = element('span', 'value');
    box.append(element('span', 'entry', element('span', 'key name', key), cell));
    return { cell, source: nodesById.get(id) };
  });
  if (rows.length === 0 && node.at.length > 0) {
    box.append(element('span', '', element('span', 'site name', shortSite(node.at))));
  }
  const draw = () => {
    step.textContent = String(stepOf(node.id) || '');
    box.classList.toggle('active', stepOf(node.id) > 0);
    box.ariaSelected = String(box.classList.toggle('chosen', node.id === state.node));
    for (const { cell, source } of rows) {
      cell.replaceChildren(...shownValue(source));
      cell.title = cell.textContent ?? '';
    }
  };
  return { box, draw };
}

/** A style or a transform has no value of its own, and stands for that of its entries. @param {GraphNode} [node] */
function shownValue(node) {
  if (!node) {
    return [NONE];
  }
  const signal = study.signals[node.signal];
  return signal.values.length === 0 ? ['{…}'] : shown(valueAt(signal, state.frame), signal.shows);
}

/** A piece's nodes from left to right. @param {Piece} piece */
function inReadingOrder({ nodes, shape }) {
  const boxes = study.layouts[shape]?.boxes;
  const order = nodes.map((_, i) => i);
  return order
    .sort((a, b) => (boxes ? boxes[a][0] - boxes[b][0] || boxes[a][1] - boxes[b][1] : 0))
    .map((i) => nodes[i]);
}
