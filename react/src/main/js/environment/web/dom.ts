export { AbortController } from 'react-native/src/private/webapis/dom/abort-api/AbortController';
export { AbortSignal_public as AbortSignal } from 'react-native/src/private/webapis/dom/abort-api/AbortSignal';
export { default as CustomEvent } from 'react-native/src/private/webapis/dom/events/CustomEvent';
export { default as Event } from 'react-native/src/private/webapis/dom/events/Event';
export { default as EventTarget } from 'react-native/src/private/webapis/dom/events/EventTarget';
export { default as DOMException } from 'react-native/src/private/webapis/errors/DOMException';
export { default as DOMRect } from 'react-native/src/private/webapis/geometry/DOMRect';
