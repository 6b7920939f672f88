package dev.tweenery.check;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Exempts a class from the build's check of Android's API. Whatever uses it must catch {@link LinkageError}. */
@Target(ElementType.TYPE)
public @interface NotOnAndroid {}
