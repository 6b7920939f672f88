package dev.tweenery.react.swing;

import dev.tweenery.react.ReactEngine;

/** Parsing React once for all the tests saves seconds in each. */
final class Engines {
    static final ReactEngine SHARED = new ReactEngine();

    private Engines() {}
}
