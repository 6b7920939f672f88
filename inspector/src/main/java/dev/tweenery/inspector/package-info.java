/** The inspector's API: a {@link dev.tweenery.inspector.Recording}, and the {@link dev.tweenery.inspector.Report} of one. */
@NullMarked
package dev.tweenery.inspector;

import org.jspecify.annotations.NullMarked;
