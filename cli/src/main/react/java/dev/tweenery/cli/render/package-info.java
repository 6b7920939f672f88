/** What {@code render} takes its frames from. This source folder is left out of a build without Node. */
@NullMarked
package dev.tweenery.cli.render;

import org.jspecify.annotations.NullMarked;
