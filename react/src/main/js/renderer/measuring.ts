import { host, type Measures } from '../host';

const NOTHING: Measures = { box: [0, 0, 0, 0], bounds: [0, 0, 0, 0], borders: [0, 0, 0, 0], scroll: [0, 0, 0, 0] };

type BoxCallback = (x: number, y: number, width: number, height: number) => void;

/** What a ref can tell of a view's place. As in React Native's new architecture, every answer comes at once. */
export abstract class Measurable {
  abstract readonly tag: number;
  abstract readonly parent: Measurable | undefined;

  measure(callback: (x: number, y: number, width: number, height: number, pageX: number, pageY: number) => void): void {
    const measures = host.measure(this.tag, 0);
    if (measures !== null) {
      const [pageX, pageY, width, height] = measures.bounds;
      callback(measures.box[0], measures.box[1], width, height, pageX, pageY);
    }
  }

  measureInWindow(callback: BoxCallback): void {
    const measures = host.measure(this.tag, 0);
    if (measures !== null) {
      callback(...measures.bounds);
    }
  }

  measureLayout(ancestor: number | Measurable, onSuccess: BoxCallback, onFail?: () => void): void {
    const tag = typeof ancestor === 'number' ? ancestor : ancestor?.tag;
    const measures = tag ? host.measure(this.tag, tag) : null;
    if (measures === null) {
      onFail?.();
    } else {
      onSuccess(...measures.box);
    }
  }

  getBoundingClientRect(): DOMRect {
    return new DOMRect(...this.#measures().bounds);
  }

  unstable_getBoundingClientRect(): DOMRect {
    return this.getBoundingClientRect();
  }

  get offsetParent(): Measurable | null {
    return this.parent ?? null;
  }

  get offsetLeft(): number {
    return this.#offset(0);
  }

  get offsetTop(): number {
    return this.#offset(1);
  }

  get offsetWidth(): number {
    return Math.round(this.#measures().box[2]);
  }

  get offsetHeight(): number {
    return Math.round(this.#measures().box[3]);
  }

  get clientLeft(): number {
    return Math.round(this.#measures().borders[0]);
  }

  get clientTop(): number {
    return Math.round(this.#measures().borders[1]);
  }

  get clientWidth(): number {
    const { box, borders } = this.#measures();
    return Math.round(box[2] - borders[0] - borders[2]);
  }

  get clientHeight(): number {
    const { box, borders } = this.#measures();
    return Math.round(box[3] - borders[1] - borders[3]);
  }

  get scrollLeft(): number {
    return this.#measures().scroll[0];
  }

  get scrollTop(): number {
    return this.#measures().scroll[1];
  }

  get scrollWidth(): number {
    return Math.max(this.clientWidth, Math.round(this.#measures().scroll[2]) - this.clientLeft);
  }

  get scrollHeight(): number {
    return Math.max(this.clientHeight, Math.round(this.#measures().scroll[3]) - this.clientTop);
  }

  #measures(): Measures {
    return host.measure(this.tag, 0) ?? NOTHING;
  }

  /** It counts from inside the parent's border. */
  #offset(axis: 0 | 1): number {
    const measures = host.measure(this.tag, 0);
    return measures && this.parent ? Math.round(measures.box[axis] - this.parent.#measures().borders[axis]) : 0;
  }
}
