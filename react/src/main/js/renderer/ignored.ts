// Names the props that a device would act on and that do not reach Java. One that comes to be encoded falls silent by
// itself. Props that a device drops too are left out, since lists and packages pass all theirs down, and so are those
// that mean nothing off a phone.
import { frameAt } from '../environment/errors';
import { host, type Props } from '../host';
import type { Place } from './places';

const POINTER_HANDLERS = ['Down', 'Move', 'Up', 'Cancel', 'Over', 'Out'].flatMap((phase) => [
  `onPointer${phase}`,
  `onPointer${phase}Capture`,
]);

/** Each prop with the values that ask for nothing, besides those that are false, empty or zero. */
function propsOf(own: Record<string, unknown[]>): Map<string, unknown[]> {
  const common = [...POINTER_HANDLERS, 'experimental_accessibilityOrder'];
  return new Map([...common.map((name): [string, unknown[]] => [name, []]), ...Object.entries(own)]);
}

const LINE_BREAKS = { lineBreakStrategyIOS: ['none'], textBreakStrategy: ['simple'] };

const OF_VIEW = propsOf({});

const ON_A_DEVICE = new Map([
  [
    'Text',
    propsOf({
      ...LINE_BREAKS,
      adjustsFontSizeToFit: [],
      android_hyphenationFrequency: ['none'],
      dataDetectorType: ['none'],
      minimumFontScale: [1],
      selectable: [],
    }),
  ],
  [
    'TextInput',
    propsOf({
      ...LINE_BREAKS,
      clearButtonMode: ['never'],
      clearTextOnFocus: [],
      dataDetectorTypes: ['none'],
      experimental_acceptDragAndDropTypes: [],
      inlineImageLeft: [],
      inlineImagePadding: [],
      lineBreakModeIOS: ['wordWrapping'],
      rejectResponderTermination: [],
      selectionHandleColor: [],
      smartInsertDelete: [],
      spellCheck: [],
      underlineColorAndroid: ['transparent'],
    }),
  ],
  [
    'Image',
    propsOf({
      capInsets: [],
      fadeDuration: [],
      loadingIndicatorSource: [],
      onPartialLoad: [],
      onProgress: [],
      srcSet: [],
    }),
  ],
  [
    'ScrollView',
    propsOf({
      centerContent: [],
      contentInset: [],
      endFillColor: ['transparent'],
      fadingEdgeLength: [],
      maximumZoomScale: [1],
      minimumZoomScale: [1],
      overScrollMode: ['auto', 'never'],
      refreshControl: [],
      scrollIndicatorInsets: [],
      scrollToOverflowEnabled: [],
      zoomScale: [1],
    }),
  ],
]);

const isEmpty = (value: unknown) => !value || (typeof value === 'object' && !Object.values(value).some(Boolean));

const named = new Set<string>();

/** Warns, unless the same has been said already. */
function warnOnce(message: string, { fileName, lineNumber }: Place): void {
  if (!named.has(message)) {
    named.add(message);
    host.warn(message, frameAt(fileName, lineNumber));
  }
}

/** Warns of each prop that asks for something and is missing from what was encoded. */
export function nameIgnored(type: string, props: Props, encoded: Props, place: Place): void {
  const known = ON_A_DEVICE.get(type) ?? OF_VIEW;
  if (props.hasStyledChildren) {
    warnOnce(`the styles of the children of ${type} are ignored`, place);
  }
  for (const name in props) {
    const idle = known.get(name);
    if (idle !== undefined && !(name in encoded) && !isEmpty(props[name]) && !idle.includes(props[name])) {
      warnOnce(`the prop ${name} of ${type} is ignored: it is not supported`, place);
    }
  }
}
