// Changes to Animated's source, by which a fault or the inspector can name an animation.
import { basename } from 'node:path';

/** Each file's passages, each with a statement to put before it. */
const ADDITIONS: Record<string, [passage: string, addition: string][]> = {
  'AnimatedImplementation.js': [['  const start = function (', 'config = withOrigin(config);']],
  'Animation.js': [
    ['this.__active = false;\n    this.__isInteraction', 'this.__origin = config.origin;'],
    ['NativeAnimatedHelper.API.startAnimatingNode(', 'origins.set(this._nativeID, this.__origin);'],
  ],
};

/** Has Animated keep each `debugID`, as only its development builds do, and note where each animation was described. */
export function keepNames(path: string, source: string, driver: string): string {
  const named = source.replace(/if \(__DEV__\)(?= \{\s+[^\n]*this\.__debugID)/g, 'if (true)');
  const additions = ADDITIONS[basename(path)];
  if (!additions) {
    return named;
  }
  const changed = additions.reduce((text, [passage, addition]) => {
    if (!text.includes(passage)) {
      throw new Error(`${path} no longer has "${passage}"`);
    }
    return text.replaceAll(passage, `${addition} ${passage}`);
  }, named);
  return `${changed}\nimport { origins, withOrigin } from ${JSON.stringify(driver)};`;
}
