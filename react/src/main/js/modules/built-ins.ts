// The modules that come with the runtime. They win over any copy in the application's `node_modules`.
// Each is loaded by `require`, which the bundler's build leaves out, since it needs only the names.
import { findSupplied } from '../packages/supplied';
import { namingMissingExports } from './missing';

const BUILT_INS = new Map<string, () => unknown>([
  ['flow-enums-runtime', () => require('flow-enums-runtime')],
  ['react', () => ({ ...require('react'), default: require('react'), __esModule: true })],
  ['react/jsx-runtime', () => require('react/jsx-runtime')],
  ['react/jsx-dev-runtime', () => require('./jsx')],
  ['react-native', () => namingMissingExports('react-native', require('../react-native'))],
  ['tweenery', () => namingMissingExports('tweenery', require('../tweenery'))],
]);

/** How to get the exports of a built-in module, if there is one of that name. */
export const findBuiltIn = (name: string) => BUILT_INS.get(name) ?? findSupplied(name);

export const isBuiltIn = (name: string) => findBuiltIn(name) !== undefined;
