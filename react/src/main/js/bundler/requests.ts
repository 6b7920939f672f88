// Finds what a compiled module asks for, without running it.
import { HelperManager } from 'sucrase/dist/esm/HelperManager';
import identifyShadowedGlobals from 'sucrase/dist/esm/identifyShadowedGlobals';
import NameManager from 'sucrase/dist/esm/NameManager';
import { parse } from 'sucrase/dist/esm/parser/index';
import { IdentifierRole } from 'sucrase/dist/esm/parser/tokenizer/index';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types';
import TokenProcessor from 'sucrase/dist/esm/TokenProcessor';
import type { Condition } from '../modules/exports';

/** One `import` or `require`. */
export interface Request {
  /** Null if it is worked out as the script runs. */
  name: string | null;
  condition: Condition;
  line: number;
  isReexport: boolean;
  /** Whether the module deals with its failure. */
  isCaught: boolean;
  /** Whether it is in a function or a branch, and so may never be made. */
  isConditional: boolean;
}

const CALL = /^require(?:\.(static|dynamic|reexport))?\s*\(/;
const BRANCHES = new Set(['?', ':', '&&', '||', '??', ')', '=>', 'else']);

export function requestsOf(code: string): Request[] {
  const { tokens, scopes } = parse(code, false, false, false);
  const helpers = new HelperManager(new NameManager(code, tokens));
  identifyShadowedGlobals(new TokenProcessor(code, tokens, false, true, helpers), scopes, new Set(['require']));
  const textOf = (first: number, last = first) => code.slice(tokens[first]?.start ?? 0, tokens[last]?.end ?? 0);

  const requests: Request[] = [];
  const blocks: ('try' | 'other')[] = [];
  let line = 1;
  let counted = 0;
  for (const [index, { type, start, end, shadowsGlobal, identifierRole }] of tokens.entries()) {
    if (type === TokenType.braceL || type === TokenType.dollarBraceL) {
      blocks.push(tokens[index - 1]?.type === TokenType._try ? 'try' : 'other');
    } else if (type === TokenType.braceR) {
      blocks.pop();
    } else if (type === TokenType.name && end - start === 'require'.length && !shadowsGlobal) {
      const [call, method] = CALL.exec(code.slice(start, start + 40)) ?? [];
      const before = textOf(index - 1);
      if (call === undefined || identifierRole !== IdentifierRole.Access) {
        continue;
      }
      const first = index + (method === undefined ? 2 : 4);
      const last = tokens[first]?.type === TokenType.backQuote ? first + 2 : first;
      const isLiteral = /^['"`]/.test(textOf(first)) && /['"`]$/.test(textOf(last)) && /^[),]$/.test(textOf(last + 1));
      line += code.slice(counted, start).split('\n').length - 1;
      counted = start;
      requests.push({
        name: isLiteral ? new Function(`return ${textOf(first, last)}`)() : null,
        condition: method === undefined ? 'require' : 'import',
        line,
        isReexport: method === 'reexport',
        isCaught: blocks.includes('try') || (method === 'dynamic' && textOf(last + 3) === 'catch'),
        // The compiler puts each `import` statement in a function that is always called.
        isConditional: method !== 'static' && method !== 'reexport' && (blocks.length > 0 || BRANCHES.has(before)),
      });
    }
  }
  return requests;
}
