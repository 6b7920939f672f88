import type { Token } from 'sucrase/dist/esm/parser/tokenizer/index';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types';

/**
 * QuickJS places a loop that is stopped as it jumps back at the code before it. This is such code, on the loop's own
 * line. It does nothing, and can stand wherever the loop can.
 */
export const LOOP_MARK = 'if (+0); else ';

const BETWEEN_STATEMENTS: unknown[] = [TokenType.semi, TokenType.braceL, TokenType.braceR];

/** The tokens that begin a loop, or its label. */
export function loopStarts(tokens: Token[]): Set<Token | undefined> {
  const starts = new Set<Token | undefined>();
  const opensDo: boolean[] = [];
  let closesDo = false;
  for (const [index, { type }] of tokens.entries()) {
    if (type === TokenType._do && tokens[index + 1]?.type !== TokenType.braceL) {
      // Without braces, the `while` that ends this loop cannot be told from one that begins another.
      return new Set();
    }
    if (type === TokenType._do || type === TokenType._for || (type === TokenType._while && !closesDo)) {
      starts.add(withLabel(tokens, index));
    }
    if (type === TokenType.braceL || type === TokenType.dollarBraceL) {
      opensDo.push(tokens[index - 1]?.type === TokenType._do);
    }
    closesDo = type === TokenType.braceR && opensDo.pop() === true;
  }
  return starts;
}

/** Nothing may come between a label and its loop. A colon that is not plainly a label's gives nothing. */
function withLabel(tokens: Token[], index: number): Token | undefined {
  if (tokens[index - 1]?.type !== TokenType.colon) {
    return tokens[index];
  }
  const isLabel = tokens[index - 2]?.type === TokenType.name && BETWEEN_STATEMENTS.includes(tokens[index - 3]?.type);
  return isLabel ? tokens[index - 2] : undefined;
}
