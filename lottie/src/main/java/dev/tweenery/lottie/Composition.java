package dev.tweenery.lottie;

import java.util.List;

/**
 * All that was read from a file. Nothing in it changes afterwards.
 *
 * @param layers from the bottom to the top
 * @param layerCount the layers of the file and of its precomps, which are numbered from 0
 * @param blends whether anything has a blend mode
 */
record Composition(
        double width,
        double height,
        double frameRate,
        double firstFrame,
        double lastFrame,
        List<Lottie.Marker> markers,
        List<String> layerNames,
        List<String> ignored,
        List<Layer> layers,
        int layerCount,
        List<Layer.Image> images,
        List<Text> texts,
        boolean blends) {
    static double progress(double frame, double first, double last) {
        return last > first ? Math.max(0, Math.min(1, (frame - first) / (last - first))) : 0;
    }
}
