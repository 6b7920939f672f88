// Mends the exports that Sucrase gets wrong.
import type { Token } from 'sucrase/dist/esm/parser/tokenizer/index';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types';

const DECLARING = [TokenType._var, TokenType._let, TokenType._const];
const OPENING = [TokenType.parenL, TokenType.bracketL, TokenType.braceL, TokenType.dollarBraceL];
const CLOSING = [TokenType.parenR, TokenType.bracketR, TokenType.braceR];

/** Makes a statement of each variable in `export const a = 1, b = 2`, where Sucrase would leave `b` undeclared. */
export function splitExports(source: string, tokens: Token[]): string {
  let split = '';
  let copied = 0;
  for (let index = 0; index < tokens.length; index++) {
    const keyword = tokens[index]?.type === TokenType._export ? tokens[index + 1] : undefined;
    if (keyword === undefined || !DECLARING.includes(keyword.type)) {
      continue;
    }
    let depth = 0;
    for (const { type, isType, start, end } of tokens.slice(index, tokens[index]?.rhsEndIndex ?? index)) {
      depth += isType ? 0 : Number(OPENING.includes(type)) - Number(CLOSING.includes(type));
      if (type === TokenType.comma && depth === 0 && !isType) {
        split += `${source.slice(copied, start)}; export ${source.slice(keyword.start, keyword.end)} `;
        copied = end;
      }
    }
  }
  return split + source.slice(copied);
}

/** `export *` passes on every name that the module does not have yet, so its own must be there first. */
export function reservedExports(code: string): string {
  const own = code.includes('_createStarExport') ? code.match(/(?<![.\w$])exports\.[^\s.=;(]+ = /g) : null;
  return own === null ? '' : `${[...new Set(own)].join('')}undefined;`;
}
