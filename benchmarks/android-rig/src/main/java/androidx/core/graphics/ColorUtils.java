package androidx.core.graphics;

/** Stands in for AndroidX's colour mixing. */
public final class ColorUtils {
    private ColorUtils() {}

    /** Mixes each channel in floats and truncates it. As on a device, one that is out of range spills into the others. */
    public static int blendARGB(int from, int to, float ratio) {
        int packed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            float mixed = ((from >>> shift) & 0xFF) * (1 - ratio) + ((to >>> shift) & 0xFF) * ratio;
            packed |= ((int) mixed) << shift;
        }
        return packed;
    }
}
