// Turns a user's module into plain CommonJS, line for line. It is a bundle of its own, which is loaded on first use.
import { type Transform, transform } from 'sucrase';

type Compiled = { code: string } | { problem: string; line: number };

function transformsOf(name: string): Transform[] {
  if (name.endsWith('.ts')) {
    return ['typescript', 'imports'];
  }
  return [name.endsWith('.tsx') ? 'typescript' : 'flow', 'jsx', 'imports'];
}

function compile(text: string, name: string, isPackage: boolean): Compiled {
  try {
    const { code } = transform(text, {
      transforms: transformsOf(name),
      filePath: name,
      jsxRuntime: 'automatic',
      // The development form gives each element its line, which errors in props are reported with.
      production: isPackage,
      disableESTransforms: true,
    });
    return { code };
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number } };
    const problem = message.replace(`Error transforming ${name}: `, '').replace(/ \(\d+:\d+\)$/, '');
    return { problem, line: loc?.line ?? 0 };
  }
}

Object.assign(globalThis, { compile });
