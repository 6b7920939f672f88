/** The editing of plain text: its selection, history and shortcuts, and where its caret stands. It knows no views. */
@NullMarked
package dev.tweenery.react.edit;

import org.jspecify.annotations.NullMarked;
