package dev.tweenery.controller;

/** What a controller does when the user has asked for reduced motion. */
public enum AnimationBehavior {
    /** Timed runs take a twentieth of their time, and flings are 200 times as fast. */
    NORMAL,
    /** Nothing changes: for motion that carries meaning, such as scrolling. */
    PRESERVE
}
