// Makes elements. Text from a recording reaches the document only as text.

import { study } from 'page/model';

export const NONE = '–';

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Greys a button out. Disabling it would drop the keyboard's focus. @param {string} id @param {boolean} enabled */
export const enable = (id, enabled) => byId(id).setAttribute('aria-disabled', String(!enabled));

/** @param {string} color */
export function swatch(color) {
  const made = element('span', 'swatch');
  made.style.setProperty('--color', color);
  return made;
}

/** A name, with the hashes that tell objects apart made faint. @param {string} name */
export const named = (name) =>
  name.split(/(@[0-9a-f]+\b)/).map((part, i) => (i % 2 ? element('span', 'hash', part) : part));

/** The file and line of the innermost call. @param {string[]} at */
export const shortSite = (at) => (at[0] ?? '').replace(/^[\w$.<>]+\((.*)\)$/, '$1').replace(/^.*[/\\]/, '');

/** All the calls, whole. A long one breaks between its names. @param {string[]} at */
export function stack(at) {
  const breakable = (/** @type {string} */ call) =>
    call.split(/(?<=[./](?=[^(]*\()|\/)|(?=\()/).flatMap((part) => [part, element('wbr', '')]);
  return element('span', 'stack', ...at.map((call) => element('span', 'site', ...breakable(call))));
}

/** Five significant digits, and all those of a whole part. @param {number | null} value */
export function format(value) {
  if (value === null) {
    return NONE;
  }
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) {
    return value.toExponential(2);
  }
  return String(size >= 1e4 ? Math.round(value) : Number(value.toPrecision(5)));
}

/** @param {number} argb */
export function cssColor(argb) {
  const hex = (argb >>> 0).toString(16).padStart(8, '0');
  return `#${hex.slice(2)}${hex.startsWith('ff') ? '' : hex.slice(0, 2)}`;
}

/** A value as every view shows it. @param {(number | null)[]} components @param {import('page/model').Signal['shows']} shows */
export function shown(components, shows = 'number') {
  const [first = null] = components;
  if (first === null) {
    return [NONE];
  }
  if (shows === 'color') {
    return [swatch(cssColor(first)), cssColor(first)];
  }
  return [shows === 'text' ? (study.texts[first] ?? NONE) : components.map(format).join(', ')];
}

/** A colour of the style sheet, for a canvas. @param {string} name */
export const themed = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/**
 * Lets the up and down keys choose among a list's items. The list itself keeps the focus, because its items come and go.
 *
 * @template T
 * @param {HTMLElement} list
 * @param {() => T[]} items
 * @param {() => T} chosen
 * @param {(item: T) => void} choose
 */
export function chooseByKeys(list, items, chosen, choose) {
  list.addEventListener('keydown', (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    const all = items();
    if (step && all.length > 0) {
      event.preventDefault();
      choose(all[Math.max(0, Math.min(all.length - 1, all.indexOf(chosen()) + step))]);
    }
  });
}
