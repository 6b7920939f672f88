/** What the command's windows can lay over their content. */
@NullMarked
package dev.tweenery.cli.overlay;

import org.jspecify.annotations.NullMarked;
