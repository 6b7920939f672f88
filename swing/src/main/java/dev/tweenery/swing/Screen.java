package dev.tweenery.swing;

/** What a frame source needs of a display. It is used on the event thread. */
interface Screen {
    /** In hertz, or 0 if unknown. */
    int refreshRate();

    /** Sends what has been painted to the display. */
    void sync();
}
