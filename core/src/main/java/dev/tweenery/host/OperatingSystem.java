package dev.tweenery.host;

/** The systems that a host must tell apart. */
public enum OperatingSystem {
    /** Microsoft Windows. */
    WINDOWS,
    /** Apple's macOS. */
    MACOS,
    /** Linux, Android and all the rest. */
    OTHER;

    /** The one that this program runs on. */
    public static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : OTHER;
    }
}
