// How packages declare their native halves. Declaring is harmless, so the parts of a package that need none still run.
import { currentStack, raise } from '../environment/errors';
import { setup } from '../host';

/** The application's own component of that name, or else one that fails when it is rendered. */
export function codegenNativeComponent(name: string): string | (() => never) {
  // The package that asks is on the stack only now.
  const origin = `\n${currentStack()}`;
  const message = `there is no native component ${name}: only pure JavaScript packages run in Tweenery`;
  return Object.hasOwn(setup.components, name) ? name : () => raise(message, origin);
}

export function codegenNativeCommands({ supportedCommands }: { supportedCommands: string[] }) {
  const refuse = (name: string) => () => {
    throw new Error(`there is no native command ${name}: only pure JavaScript packages run in Tweenery`);
  };
  return Object.fromEntries(supportedCommands.map((name) => [name, refuse(name)]));
}
