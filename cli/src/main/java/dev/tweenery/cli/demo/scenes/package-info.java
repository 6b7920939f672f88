/** The gallery's scenes. Each is a panel in one file, and needs only the public API and this package's styling. */
@NullMarked
package dev.tweenery.cli.demo.scenes;

import org.jspecify.annotations.NullMarked;
