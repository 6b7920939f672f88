/** What an application uses to run a React Native component: a {@link dev.tweenery.react.ReactRoot} and its settings. */
@NullMarked
package dev.tweenery.react;

import org.jspecify.annotations.NullMarked;
