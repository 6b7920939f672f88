package dev.tweenery.lottie;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tweenery.shape.raster.Surface;
import java.util.Arrays;

/** Small files, 100 by 100 and 100 frames long, written with single quotes. */
final class Samples {
    static final int RED = 0xffff0000;
    static final int BLUE = 0xff0000ff;
    static final String RED_FILL = "{'ty':'fl','c':{'k':[1,0,0]}}";
    static final String BLUE_FILL = "{'ty':'fl','c':{'k':[0,0,1]}}";

    private Samples() {}

    static byte[] json(String members, String... layers) {
        return ("{" + members + "'w':100,'h':100,'fr':50,'ip':0,'op':100,'layers':[" + String.join(",", layers) + "]}")
                .replace('\'', '"')
                .getBytes(UTF_8);
    }

    static Lottie file(String... layers) {
        return fileWith("", layers);
    }

    static Lottie fileWith(String members, String... layers) {
        return Lottie.read(json(members, layers));
    }

    static String shapes(String... items) {
        return layer("", items);
    }

    static String layer(String members, String... items) {
        return "{" + members + "'ty':4,'ip':0,'op':100,'shapes':[" + String.join(",", items) + "]}";
    }

    static String group(String... items) {
        return "{'ty':'gr','it':[" + String.join(",", items) + "]}";
    }

    static String box(int left, int top, int width, int height) {
        return "{'ty':'rc','p':{'k':[" + (left + width / 2.0) + "," + (top + height / 2.0) + "]},'s':{'k':[" + width
                + "," + height + "]}}";
    }

    static String line(int y, int from, int to) {
        return "{'ty':'sh','ks':{'k':{'v':[[" + from + "," + y + "],[" + to + "," + y + "]]}}}";
    }

    static String stroke(String members) {
        return "{" + members + "'ty':'st','c':{'k':[1,0,0]},'w':{'k':10}}";
    }

    static Surface draw(Lottie lottie, double frame) {
        LottieRenderer renderer = lottie.renderer(Png.HOST);
        renderer.setProgress(frame / 100);
        return draw(renderer);
    }

    static Surface draw(LottieRenderer renderer) {
        Surface surface = new Surface(100, 100);
        renderer.draw(surface);
        return surface;
    }

    static Surface draw(String... layers) {
        return draw(file(layers), 0);
    }

    /** The stretches of a row that are more than half opaque, such as {@code "10-20 40-50"}. */
    static String row(Surface surface, int y) {
        StringBuilder stretches = new StringBuilder();
        boolean inside = false;
        for (int x = 0; x <= surface.width(); x++) {
            if (inside != (x < surface.width() && surface.argb(x, y) >>> 24 > 127)) {
                inside = !inside;
                stretches.append(inside ? " " : "-").append(x);
            }
        }
        return stretches.toString().trim();
    }

    static double area(Surface surface) {
        return Arrays.stream(surface.pixels()).map(pixel -> pixel >>> 24).sum() / 255.0;
    }

    static int alpha(Surface surface, int x, int y) {
        return surface.argb(x, y) >>> 24;
    }
}
