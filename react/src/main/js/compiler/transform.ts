// Sucrase's parts, put together so that a module means what it does in React Native's own toolchain.
import type { Options, SucraseContext, Transform } from 'sucrase';
import CJSImportProcessor from 'sucrase/dist/esm/CJSImportProcessor';
import { HelperManager } from 'sucrase/dist/esm/HelperManager';
import identifyShadowedGlobals from 'sucrase/dist/esm/identifyShadowedGlobals';
import NameManager from 'sucrase/dist/esm/NameManager';
import { type File, parse } from 'sucrase/dist/esm/parser/index';
import type { Token } from 'sucrase/dist/esm/parser/tokenizer/index';
import { ContextualKeyword } from 'sucrase/dist/esm/parser/tokenizer/keywords';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types';
import TokenProcessor from 'sucrase/dist/esm/TokenProcessor';
import RootTransformer from 'sucrase/dist/esm/transformers/RootTransformer';
import getClassInfo from 'sucrase/dist/esm/util/getClassInfo';
import { reservedExports, splitExports } from './exports';
import { LOOP_MARK, loopStarts } from './loops';

const ONLY_PASSED_ON = /^var \S+ = require\('[^']*'\);( _createNamedExportFrom\d*\([^)]*\);)+$/;

const DECLARED = /(?<=^|; )var (\S+) = /g;

class Imports extends CJSImportProcessor {
  /** The functions that load the imports, in order. They are hoisted, and an error in one still has its import's line. */
  readonly loaders: string[] = [];

  /** Tells the loader that an import was one, since a package may have another file for `require`. */
  override claimImportCode(path: string): string {
    const code = super.claimImportCode(path);
    const isUsedHere = (name: string) => this.getIdentifierReplacement(name)?.startsWith(`${code.split(' ')[1]}.`);
    const passedOn = ONLY_PASSED_ON.test(code) && ![...this.getGlobalNames()].some(isUsedHere);
    return code && this.asLoader(code.replace("require('", passedOn ? "require.reexport('" : "require.static('"));
  }

  private asLoader(code: string): string {
    const loader = this.nameManager.claimFreeName('_import');
    this.loaders.push(loader);
    const variables = [...code.matchAll(DECLARED)].map(([, name]) => `var ${name}; `).join('');
    return `${variables}function ${loader}() {${code.replace(DECLARED, '$1 = ')}}`;
  }
}

class Transformer extends RootTransformer {
  /** Functions are there from the start of their module, also for one that imports it in a cycle. */
  readonly exportedFunctions: string[] = [];

  constructor(
    private readonly context: SucraseContext,
    options: Options,
    private readonly loops: ReadonlySet<Token | undefined>,
    private readonly opening: string,
  ) {
    super(context, options.transforms, false, options);
  }

  override processToken(): void {
    const tokens = this.context.tokenProcessor;
    const { type, isType, start } = tokens.currentToken();
    if (tokens.currentIndex() === 0) {
      tokens.appendCode(this.opening);
    }
    if (this.loops.has(tokens.currentToken())) {
      tokens.replaceToken(LOOP_MARK + tokens.currentTokenCode());
      return;
    }
    if (type === TokenType._export && !isType) {
      this.noteFunction(tokens.currentIndex() + 1);
    }
    if (type === TokenType._import && !isType && tokens.matches2(type, TokenType.parenL)) {
      tokens.replaceToken('require.dynamic');
    } else if (type === TokenType.name && !isType && tokens.code.startsWith('import.meta', start)) {
      tokens.replaceToken(tokens.code[start - 1] === '.' ? 'import' : 'require');
    } else {
      super.processToken();
    }
  }

  /** A field with no value only states a type. If it stayed, it would wipe what the superclass has set. */
  override processClass(): void {
    const { tokenProcessor: tokens, nameManager } = this.context;
    for (const { start, end } of getClassInfo(this, tokens, nameManager, false).rangesToRemove) {
      for (const token of tokens.tokens.slice(start, end)) {
        token.isType ||= token.type !== TokenType.semi;
      }
    }
    super.processClass();
  }

  private noteFunction(start: number): void {
    const tokens = this.context.tokenProcessor;
    let index = start;
    const takes = (type: TokenType) => tokens.matches1AtIndex(index, type) && ++index > 0;
    const isDefault = takes(TokenType._default);
    index += tokens.matchesContextualAtIndex(index, ContextualKeyword._async) ? 1 : 0;
    if (takes(TokenType._function)) {
      takes(TokenType.star);
      if (tokens.matches1AtIndex(index, TokenType.name)) {
        const name = tokens.identifierNameAtIndex(index);
        this.exportedFunctions.push(`exports.${isDefault ? 'default' : name} = ${name};`);
      }
    }
  }
}

/** Sucrase does not know Flow's `declare` on a field. The field means the same without it. */
function parseFlow(source: string): { source: string; file: File } {
  try {
    return { source, file: parse(source, true, false, true) };
  } catch (thrown) {
    const { pos = 0 } = thrown as { pos?: number };
    const before = source.slice(0, pos).replace(/\bdeclare +$/, '');
    if (before.length === pos) {
      throw thrown;
    }
    return parseFlow(before + source.slice(pos));
  }
}

/** Turns a module into CommonJS, line for line. A syntax error that it throws has a `loc`. */
export function transform(text: string, name: string, isPackage: boolean): string {
  const isTyped = /\.tsx?$/i.test(name);
  const hasJsx = !/\.ts$/i.test(name);
  const transforms: Transform[] = [isTyped ? 'typescript' : 'flow', 'imports', ...(hasJsx ? ['jsx' as const] : [])];
  const options: Options = {
    transforms,
    filePath: name,
    jsxRuntime: 'automatic',
    // The development form gives each element its line, which errors in props are reported with.
    production: isPackage,
    disableESTransforms: true,
  };
  const script = text.replace(/^#!/, '//');
  const { source, file } = isTyped ? { source: script, file: parse(script, hasJsx, true, false) } : parseFlow(script);
  const { tokens, scopes } = file;
  const split = splitExports(source, tokens);
  if (split !== source) {
    return transform(split, name, isPackage);
  }
  const nameManager = new NameManager(source, tokens);
  const helperManager = new HelperManager(nameManager);
  const tokenProcessor = new TokenProcessor(source, tokens, !isTyped, true, helperManager);
  const importProcessor = new Imports(nameManager, tokenProcessor, false, options, isTyped, false, helperManager);
  importProcessor.preprocessTokens();
  identifyShadowedGlobals(tokenProcessor, scopes, importProcessor.getGlobalNames());
  if (isTyped) {
    importProcessor.pruneTypeOnlyImports();
  }
  const context = { tokenProcessor, scopes, nameManager, importProcessor, helperManager };
  const importAll = nameManager.claimFreeName('_importAll');
  const transformer = new Transformer(context, options, isPackage ? new Set() : loopStarts(tokens), `${importAll}();`);
  const { code } = transformer.transform();
  const start = reservedExports(code) + transformer.exportedFunctions.join('');
  const calls = importProcessor.loaders.map((loader) => `${loader}();`).join('');
  return `${code.replace('"use strict";', (strict) => strict + start)}\nfunction ${importAll}() {${calls}}`;
}
