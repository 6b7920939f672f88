/** What {@code render} and {@code preview} do. This source folder is left out of a build without Node. */
@NullMarked
package dev.tweenery.cli.react;

import org.jspecify.annotations.NullMarked;
