// Java edits the text and shows it at once, and numbers its edits. It takes a correction only if that answers the last
// of them. An edit that was made before a correction could arrive is made again here, on the corrected text, so a slow
// handler sees the same texts as a fast one.
import { HostEvent } from '../renderer/events';
import type { Instance } from '../renderer/instance';
import { synchronously } from '../renderer/reconciler';
import { carry, distance, replay } from './edits';
import { TextInputState } from './focus';

/** How long after the last edit a `value` that is like one of the edits still counts as the answer to it. */
const PATIENCE = 1000;

interface Selection {
  start: number;
  end: number;
}

interface State extends Selection {
  text: string;
}

/** What Java sends whenever the text or the selection changes. */
export interface Edit extends State {
  eventCount: number;
  previous: string;
}

export interface MirroredProps {
  value?: string;
  defaultValue?: string;
  selection?: { start: number; end?: number };
  onChange?(event: HostEvent): void;
  onChangeText?(text: string): void;
  onSelectionChange?(event: HostEvent): void;
}

const isSame = (a: Selection, b: Selection) => a.start === b.start && a.end === b.end;

const moved = ({ text: from, start, end }: State, text: string): State => ({
  text,
  start: carry(start, from, text),
  end: carry(end, from, text),
});

/** The script's copy of one input's text and selection. */
export class Mirror {
  #props: MirroredProps = {};
  #own: State = { text: '', start: 0, end: 0 };
  /** As Java has it, if the user has done nothing since. */
  #shown = this.#own;
  /** As the handlers were last told. */
  #reported: Selection | undefined;
  #eventCount = 0;
  #handling = false;
  /** The last `value` or `defaultValue`. */
  #given: string | undefined;
  #replaced = false;

  // A value may come back late, as through the application. Until that is first seen, it looks like a refusal.
  #answersLate = false;
  #unanswered: string[] = [];
  /** The text with none of the unanswered edits refused. */
  #unrefused = '';
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly view: Instance) {}

  get text(): string {
    return this.#own.text;
  }

  rendered(props: MirroredProps): void {
    this.#props = props;
    if (!this.#handling) {
      this.#takeText();
      this.#takeSelection();
      this.#reportSelection();
      this.#send();
    }
  }

  edited({ eventCount, previous, ...shown }: Edit): void {
    this.#eventCount = eventCount;
    this.#shown = shown;
    const before = this.text;
    this.#own = moved(shown, replay(previous, shown.text, before));
    this.#handling = true;
    const changed = this.text !== before;
    if (changed) {
      this.#unrefused = this.#unanswered.length > 0 ? replay(previous, shown.text, this.#unrefused) : this.text;
      synchronously(() => this.#reportText());
    }
    this.#takeText();
    if (changed) {
      this.#refuse();
    }
    synchronously(() => this.#reportSelection());
    this.#takeText();
    this.#takeSelection();
    this.#handling = false;
    this.#send();
  }

  /** For `clear` and `setNativeProps`. */
  setText(text: string): void {
    this.#replace(text);
    this.#send();
  }

  setSelection(start: number, end = start): void {
    this.#select(start, end);
    this.#reportSelection();
    this.#send();
  }

  close(): void {
    clearTimeout(this.#timer);
    TextInputState.blurInput(this.view);
  }

  #takeText(): void {
    const { value, defaultValue } = this.#props;
    const given = value ?? defaultValue;
    if (given !== this.#given) {
      const answered = this.#handling || given === undefined ? -1 : this.#editAnsweredBy(given);
      this.#given = given;
      if (given !== undefined && answered >= 0) {
        this.#takeLateAnswer(answered, given);
      } else if (given !== undefined) {
        this.#unanswered = [];
        this.#replace(given);
      }
    }
  }

  /**
   * An answer may be in capitals, filtered or formatted, so it belongs to the edit that it is most like. Until answers are
   * known to come late, a value that is more like the last one than like any edit is the script's own, and gets -1.
   */
  #editAnsweredBy(value: string): number {
    const exact = this.#unanswered.indexOf(value);
    if (exact >= 0 || this.#unanswered.length === 0) {
      return exact;
    }
    const distances = this.#unanswered.map((edit) => distance(edit, value));
    const least = distances.reduce((a, b) => Math.min(a, b));
    return this.#answersLate || least < distance(this.#given ?? '', value) ? distances.indexOf(least) : -1;
  }

  /** Takes back the edits that `value` has not followed, unless it may yet. */
  #refuse(): void {
    const { value } = this.#props;
    if (value !== undefined && !(this.#answersLate && this.#unanswered.length > 0)) {
      this.#own = moved(this.#own, value);
    }
  }

  /** What the user has typed stays until the answer to all of it has come. */
  #takeLateAnswer(index: number, value: string): void {
    const reportedAll = this.#unanswered.at(-1) === this.#unrefused;
    this.#unanswered.splice(0, index + 1);
    this.#answersLate = true;
    if (reportedAll && this.#unanswered.length === 0) {
      this.#unrefused = value;
    }
    this.#own = moved(this.#own, this.#unrefused);
    if (!reportedAll) {
      this.#reportText();
    }
  }

  #takeSelection(): void {
    const { selection } = this.#props;
    if (selection) {
      this.#select(selection.start, selection.end ?? selection.start);
      this.#reported = this.#own;
    }
  }

  #replace(text: string): void {
    this.#replaced ||= !this.#handling && text !== this.text;
    this.#own = moved(this.#own, text);
    this.#unrefused = text;
  }

  #select(from: number, to: number): void {
    const within = (index: number) => Math.max(0, Math.min(this.text.length, Math.trunc(index) || 0));
    this.#own = { text: this.text, start: within(Math.min(from, to)), end: within(Math.max(from, to)) };
  }

  #reportText(): void {
    const { text } = this;
    if (this.#given !== undefined) {
      this.#unanswered.push(text);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#unanswered = [];
        this.#refuse();
        this.rendered(this.#props);
      }, PATIENCE);
    }
    this.#props.onChange?.(this.#event({ text, eventCount: this.#eventCount }));
    this.#props.onChangeText?.(text);
  }

  #reportSelection(): void {
    const { start, end } = this.#own;
    const changed = this.#reported !== undefined && !isSame(this.#reported, this.#own);
    this.#reported = this.#own;
    if (changed) {
      this.#props.onSelectionChange?.(this.#event({ selection: { start, end } }));
    }
  }

  #send(): void {
    if (this.#unanswered.length === 0) {
      clearTimeout(this.#timer);
    }
    if (!this.#handling && (this.text !== this.#shown.text || !isSame(this.#own, this.#shown))) {
      this.view.show({ edit: { ...this.#own, eventCount: this.#eventCount, replaced: this.#replaced } });
      this.#shown = this.#own;
      this.#replaced = false;
    }
  }

  #event(fields: object): HostEvent {
    return new HostEvent(this.view, { target: this.view.tag, ...fields });
  }
}
