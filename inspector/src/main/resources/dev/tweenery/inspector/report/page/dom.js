// Text from a recording reaches the document only through these, and only as text.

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

/** @param {string} color */
export function swatch(color) {
  const made = element('span', 'swatch');
  made.style.background = color;
  return made;
}

/** The innermost call without its package and class, with all the calls as a tooltip. @param {string[]} at */
export function site(at) {
  const made = element('div', 'site', (at[0] ?? '').replace(/^[\w$.]+\.(?=[\w$<>]+\()/, ''));
  made.title = at.join('\n');
  return made;
}

/** A colour of the style sheet, for a canvas. @param {string} name */
export const themed = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
