// Has tsc fail if the types that users get, in resources/tweenery.d.ts, differ from what the runtime exports.
import type * as Declared from 'tweenery';
import type * as Actual from './tweenery';

/** Assignability alone would let an optional prop or a last parameter go missing. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type Name = keyof typeof Declared | keyof typeof Actual;
type Export<Module, Key> = Key extends keyof Module ? Module[Key] : 'missing';
type Differing = {
  [K in Name]: Same<Export<typeof Declared, K>, Export<typeof Actual, K>> extends true ? never : K;
}[Name];

/** The error names the exports that differ. */
export const differing: never = null as unknown as Differing;
