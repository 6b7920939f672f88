// The pieces of the graph that exist at the scrubbed frame, with each node's value and its turn in the update.

import { format, nodesById, study, valueAt } from 'page/data';
import { byId, count, element, swatch } from 'page/dom';
import { state, update, watch } from 'page/state';

/**
 * @typedef {import('page/data').GraphNode} GraphNode
 * @typedef {import('page/data').Piece} Piece
 */

const MAX_PIECES = 12;
const SVG = 'http://www.w3.org/2000/svg';

export function showGraph() {
  /** @type {Map<Piece, ReturnType<typeof pieceView>>} */
  let views = new Map();
  watch(['frame', 'node', 'lane'], () => {
    const live = study.pieces.filter(({ from, to }) => from <= state.frame && state.frame < to);
    const shown = live.length > MAX_PIECES ? mostRelevant(live) : live;
    if (shown.length !== views.size || !shown.every((piece) => views.has(piece))) {
      views = new Map(shown.map((piece) => [piece, views.get(piece) ?? pieceView(piece)]));
      byId('graph').replaceChildren(...[...views.values()].map(({ holder }) => holder));
    }
    for (const view of views.values()) {
      view.draw();
    }
    byId('graph-hint').textContent = hint(live, shown);
  });
}

/** @param {Piece[]} live @param {Piece[]} shown */
function hint(live, shown) {
  if (live.length === 0) {
    return 'There are no nodes at this frame.';
  }
  const more = shown.reduce((sum, piece) => sum + piece.more, 0);
  return [
    'The badge is a node’s turn in this frame’s update. Nodes with the same turn do not depend on each other; those with none are idle.',
    live.length > shown.length ? `Showing ${shown.length} of ${live.length} parts; choose a lane to see its own.` : '',
    more > 0 ? `Up to ${count(more, 'more node')} are joined to these.` : '',
    shown.some(({ shape }) => !study.layouts[shape]) ? 'A part that is short-lived or dense is not laid out.' : '',
  ].join(' ');
}

/** The piece with the chosen node, and then those that are moving. @param {Piece[]} live */
function mostRelevant(live) {
  const rank = (/** @type {Piece} */ { nodes }) => (nodes.includes(state.node) ? 0 : nodes.some(stepOf) ? 1 : 2);
  return live
    .map((piece) => ({ piece, rank: rank(piece) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_PIECES)
    .map(({ piece }) => piece);
}

/** @param {number} id */
function stepOf(id) {
  const node = nodesById.get(id);
  return (node && valueAt(node.steps, state.frame)) || 0;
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
      edge.classList.toggle('active', !!layout && stepOf(piece.nodes[layout.edges[2 * i]]) > 0);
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
  const box = element('button', 'node', element('span', 'title', element('span', 'name', node.name), step));
  box.title = node.name;
  box.onclick = () => update({ node: node.id, lane: -1 });
  const own = node.values.frames.length > 0 ? ['', node.id] : [];
  const entries = node.entries.length > 0 ? node.entries : own;

  /** @type {{cell: HTMLElement, source: GraphNode | undefined}[]} */
  const rows = [];
  for (let i = 0; i < entries.length; i += 2) {
    const cell = element('span', 'value');
    box.append(element('span', '', entries[i] ? element('span', 'key name', String(entries[i])) : '', cell));
    rows.push({ cell, source: nodesById.get(Number(entries[i + 1])) });
  }
  const draw = () => {
    step.textContent = String(stepOf(node.id) || '');
    box.classList.toggle('active', stepOf(node.id) > 0);
    box.classList.toggle('chosen', node.id === state.node);
    for (const { cell, source } of rows) {
      cell.replaceChildren(...shownValue(source));
      cell.title = cell.textContent ?? '';
    }
  };
  return { box, draw };
}

/** A style or a transform has no value of its own, and stands for that of its entries. @param {GraphNode} [node] */
function shownValue(node) {
  const value = node ? valueAt(node.values, state.frame) : null;
  if (!node || value === null) {
    return [node && node.values.frames.length === 0 ? '{…}' : format(null)];
  }
  if (node.shows === 'color') {
    const argb = (value >>> 0).toString(16).padStart(8, '0');
    const css = `#${argb.slice(2)}${argb.startsWith('ff') ? '' : argb.slice(0, 2)}`;
    return [swatch(css), css];
  }
  return [node.shows === 'text' ? (study.texts[value] ?? format(null)) : format(value)];
}
