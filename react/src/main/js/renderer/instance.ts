import { host, type Props, ROOT_TAG } from '../host';
import { nameIgnored } from './ignored';
import { claimFocus } from './keys';
import { Measurable } from './measuring';
import type { Place } from './places';
import { hasOnlyStyle, hostProps, isSame, styleProps, withListeners } from './props';

const mounted = new Map<number, Instance>();
let lastTag = ROOT_TAG;

export const instanceOf = (tag: number) => mounted.get(tag);

/**
 * The script's side of one view, which is also what a ref to it holds. Java hears of it only once it is attached, since
 * React throws some renders away.
 */
export class Instance extends Measurable {
  readonly #tag: number;
  readonly #place: Place;
  #early: Instance[] | undefined = [];
  #rendered: Props;
  #shown: Props;
  parent: Instance | undefined;

  constructor(
    readonly type: string,
    public props: Props,
    place: Place,
  ) {
    super();
    this.#place = place;
    this.#rendered = this.#encode(props);
    this.#shown = { ...this.#rendered };
    this.#tag = type === '#root' ? ROOT_TAG : ++lastTag;
    if (type === '#root') {
      this.#early = undefined;
    }
  }

  get tag(): number {
    return this.#tag;
  }

  get isMounted(): boolean {
    return mounted.has(this.#tag);
  }

  insert(child: Instance, before?: Instance): void {
    child.parent = this;
    if (this.#early !== undefined) {
      this.#early = this.#early.includes(child) ? this.#early.filter((other) => other !== child) : this.#early;
      this.#early.splice(before === undefined ? this.#early.length : this.#early.indexOf(before), 0, child);
    } else if (child.#early === undefined) {
      host.move(child.#tag, before?.tag ?? 0);
    } else {
      child.#mount(this, before);
    }
  }

  /** Adds a child during the first render, when it cannot be there already. */
  append(child: Instance): void {
    child.parent = this;
    this.#early?.push(child);
  }

  remove(child: Instance): void {
    this.#early = this.#early?.filter((other) => other !== child);
    if (child.#early === undefined) {
      host.remove(child.#tag);
    }
  }

  forget(): void {
    mounted.delete(this.#tag);
  }

  render(props: Props): void {
    const previous = this.#rendered;
    const offset = this.props.contentOffset;
    if (this.#early === undefined) {
      claimFocus(this.#tag, props, this.props);
    }
    this.props = props;
    const rendered = this.#encode(props);
    this.#rendered = rendered;
    const changes: Props = {};
    for (const name in previous) {
      if (!(name in rendered)) {
        changes[name] = null;
      }
    }
    // What `setNativeProps` has set stays until a render changes it. Animated, which marks its views as not collapsable,
    // renders the values that it has set, so there the render always wins.
    const base = props.collapsable === false ? this.#shown : previous;
    for (const name in rendered) {
      if (base[name] !== rendered[name] && !isSame(base[name], rendered[name])) {
        changes[name] = rendered[name];
      }
    }
    this.show(changes);
    if (this.type === 'ScrollView' && !isSame(offset, props.contentOffset)) {
      this.#applyContentOffset();
    }
  }

  /** Sends props that are already in Java's form. */
  show(changes: Props): void {
    Object.assign(this.#shown, changes);
    if (this.#early === undefined && Object.keys(changes).length > 0) {
      host.update(this.#tag, changes);
    }
  }

  setNativeProps(props: Props): void {
    if (this.type === 'View' && !('style' in props)) {
      // Styles are also accepted outside `style`.
      this.show(styleProps(props));
    } else {
      this.show(this.type === 'View' && hasOnlyStyle(props) ? styleProps(props.style) : hostProps(this.type, props));
    }
  }

  focus(): void {
    host.focus(this.#tag, 'focus');
  }

  blur(): void {
    host.focus(this.#tag, 'blur');
  }

  #encode(props: Props): Props {
    if (this.type === '#text') {
      return props;
    }
    if (this.type === 'View' && hasOnlyStyle(props)) {
      return styleProps(props.style);
    }
    const encoded = withListeners(hostProps(this.type, props), props);
    nameIgnored(this.type, props, encoded, this.#place);
    return encoded;
  }

  #mount(parent: Instance, before?: Instance): void {
    const children = this.#early ?? [];
    this.#early = undefined;
    if (this.type !== '#text') {
      mounted.set(this.#tag, this);
    }
    const { fileName, lineNumber } = this.#place;
    host.create(this.#tag, this.type, parent.#tag, before?.tag ?? 0, this.#shown, fileName, lineNumber);
    claimFocus(this.#tag, this.props);
    for (const child of children) {
      child.#mount(this);
    }
    this.#applyContentOffset();
  }

  #applyContentOffset(): void {
    if (this.type === 'ScrollView' && this.props.contentOffset) {
      const { x, y } = this.props.contentOffset as { x?: number; y?: number };
      host.scrollTo(this.#tag, Number(x) || 0, Number(y) || 0, false);
    }
  }
}
