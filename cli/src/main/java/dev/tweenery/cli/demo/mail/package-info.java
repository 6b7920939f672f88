/**
 * A mail client made of stock components. Only {@code MailMotion} knows of Tweenery; the rest is plain Swing, and works
 * without it.
 */
@NullMarked
package dev.tweenery.cli.demo.mail;

import org.jspecify.annotations.NullMarked;
