/** An application's own components, which JSX uses by name. */
@NullMarked
package dev.tweenery.react.component;

import org.jspecify.annotations.NullMarked;
