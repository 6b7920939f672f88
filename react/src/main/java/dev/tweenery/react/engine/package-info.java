/** The JavaScript engine, behind {@link dev.tweenery.react.engine.Engine}. Nothing here knows of React. */
@NullMarked
package dev.tweenery.react.engine;

import org.jspecify.annotations.NullMarked;
