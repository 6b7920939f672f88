// Turns a user's module into plain CommonJS, line for line. It is a bundle of its own, which is loaded on first use.
import { transform } from './compiler/transform';
import { toJson } from './environment/json';

type Compiled = { code: string } | { problem: string; line: number };

function compiled(text: string, name: string, isPackage: boolean): Compiled {
  try {
    return { code: transform(text, name, isPackage) };
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number } };
    return { problem: message.replace(/ \(\d+:\d+\)$/, ''), line: loc?.line ?? 0 };
  }
}

export const compile = (...args: Parameters<typeof compiled>) => toJson(compiled(...args));
