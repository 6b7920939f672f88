/** Charts of easings and springs, as PNG or SVG. */
@NullMarked
package dev.tweenery.cli.plot;

import org.jspecify.annotations.NullMarked;
