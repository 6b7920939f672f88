package dev.tweenery.lottie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.shape.raster.Surface;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Small files that ask for a great deal. */
class CostlyFileTest {
    private static final String SQUARE = "{'ty':'rc','p':{'k':[32,32]},'s':{'k':[99,99]}}";
    private static final String STAR = "{'ty':'sr','pt':{'k':1000},'p':{'k':[32,32]},'or':{'k':30},'ir':{'k':9}}";
    private static final String RED = "{'ty':'fl','c':{'k':[1,0,0]}}";

    @Test
    void aFrameOfTooMuchWorkIsCutShort() {
        assertCutShort(shapes(SQUARE, RED, repeater(1000), repeater(2)), "passes over the picture");
    }

    @Test
    void aFrameWithTooLongAnOutlineIsCutShort() {
        String stroke = "{'ty':'st','c':{'k':[1,0,0]},'w':{'k':9},'lj':2}";

        assertCutShort(shapes(STAR, repeater(100), stroke), "points");
    }

    @Test
    void aFrameWhoseBlursNestTooWideIsCutShort() {
        String layer = shapes(SQUARE, RED);
        for (int i = 0; i < 40; i++) {
            layer = "{'ty':0,'ef':[{'ty':29,'ef':[{'v':{'k':900}}]}],'layers':[" + layer + "]}";
        }

        assertCutShort(layer, "open layers");
    }

    @Test
    void aLayerOfVeryManyVerticesIsRefused() {
        assertThatExceptionOfType(LottieException.class)
                .isThrownBy(() -> read("", shapes(STAR, repeater(200))))
                .withMessageContaining("limit of 250000 path vertices");
    }

    @Test
    void anObjectOfVeryManyMembersIsRefused() {
        assertThatExceptionOfType(LottieException.class)
                .isThrownBy(() -> read("'x':0,".repeat(1001), shapes()))
                .withMessageContaining("limit of 1000 members");
    }

    /** The layer shows only in the first half, and a plain one must be drawn as ever in the second. */
    private static void assertCutShort(String layer, String limit) {
        Lottie lottie = read(
                "",
                "{'op':5," + layer.substring(1) + ",{'ip':5,"
                        + shapes(SQUARE, RED).substring(1));
        List<String> warnings = new ArrayList<>();
        LottiePlayer player =
                new LottiePlayer(lottie, LottieHost.NONE, () -> new Animator(new ManualFrameSource()), warnings::add);
        player.draw(new Surface(512, 512));
        player.draw(new Surface(512, 512));

        assertThat(warnings).singleElement().asString().contains(limit);
        assertThat(player.ignored()).singleElement().asString().contains(limit);

        Surface later = new Surface(8, 8);
        player.setProgress(0.75);
        player.draw(later);
        assertThat(later.pixels()).containsOnly(0xFFFF0000);
    }

    private static String shapes(String... items) {
        return "{'ty':4,'shapes':[" + String.join(",", items) + "]}";
    }

    private static String repeater(int copies) {
        return "{'ty':'rp','c':{'k':" + copies + "},'tr':{}}";
    }

    private static Lottie read(String members, String layers) {
        String json = "{'v':'5.7.0','fr':10,'ip':0,'op':10,'w':64,'h':64," + members + "'layers':[" + layers + "]}";
        return Lottie.read(json.replace('\'', '"').getBytes(UTF_8));
    }
}
