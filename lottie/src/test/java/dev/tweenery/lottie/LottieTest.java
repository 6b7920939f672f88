package dev.tweenery.lottie;

import static dev.tweenery.lottie.Samples.RED;
import static dev.tweenery.lottie.Samples.RED_FILL;
import static dev.tweenery.lottie.Samples.box;
import static dev.tweenery.lottie.Samples.draw;
import static dev.tweenery.lottie.Samples.file;
import static dev.tweenery.lottie.Samples.fileWith;
import static dev.tweenery.lottie.Samples.json;
import static dev.tweenery.lottie.Samples.layer;
import static dev.tweenery.lottie.Samples.row;
import static dev.tweenery.lottie.Samples.shapes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LottieTest {
    private static void assertRefused(byte[] json, String... words) {
        assertThatThrownBy(() -> Lottie.read(json))
                .isInstanceOf(LottieException.class)
                .hasMessageContainingAll(words);
    }

    /** Precomps that each hold the next some number of times. */
    private static byte[] nested(int depth, int uses, String members) {
        List<String> assets = new ArrayList<>();
        for (int i = 0; i < depth; i++) {
            String use = ",{" + members + "'ty':0,'refId':'" + (i + 1) + "'}";
            assets.add("{'id':'" + i + "','layers':[" + use.repeat(uses).substring(1) + "]}");
        }
        assets.add("{'id':'" + depth + "','layers':[" + shapes(box(0, 0, 50, 50), RED_FILL) + "]}");
        return json("'assets':[" + String.join(",", assets) + "],", "{'ty':0,'refId':'0'}");
    }

    @Test
    void itKnowsItsTimeMarkersAndNames() {
        Lottie lottie = fileWith(
                "'markers':[{'cm':'intro','tm':10,'dr':40}],",
                layer("'nm':'É',"),
                layer("'nm':'B',"),
                layer("'nm':'É',"));
        assertThat(lottie.duration()).isEqualTo(Duration.ofSeconds(2));
        assertThat(lottie.marker("intro")).contains(new Lottie.Marker("intro", 0.1, 0.5));
        assertThat(lottie.layerNames()).containsExactly("É", "B");
        assertThat(lottie.ignored()).isEmpty();
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        String text = new String(json("", layer("'nm':'É',")), UTF_8);
        Lottie lottie = Lottie.read(("\ufeff" + text.replace(",", ",\r\n") + "\r\n").getBytes(UTF_8));
        assertThat(lottie.layerNames()).containsExactly("É");
    }

    @Test
    void whatIsIgnoredIsListedOnceWithItsPlace() {
        Lottie lottie = file(
                layer("'ks':{'r':{'k':0,'x':'time'},'o':{'k':0,'x':'time'}},", "{'ty':'zz'}"),
                layer("'ef':[{'ty':5,'mn':'ADBE Slider Control'},{'ty':5,'mn':'ADBE Bulge'}],'sy':[{}],"),
                "{'ty':13}",
                "{'ty':2,'refId':'gone'}",
                layer("'ef':[{'ty':21,'ef':[{'v':{'k':1}}]}],"));
        assertThat(lottie.ignored())
                .containsExactlyInAnyOrder(
                        "expressions, at $.layers[0].ks.r.x",
                        "zig zags, at $.layers[0].shapes[0]",
                        "the effect \"ADBE Bulge\", at $.layers[1].ef[1]",
                        "layer styles, at $.layers[1].sy",
                        "the mask of a fill effect, which fills the whole layer, at $.layers[4].ef[0]",
                        "cameras, at $.layers[2]",
                        "the missing asset \"gone\", at $.layers[3]");
    }

    @Test
    void whatIsOnlyApproximatedIsListedToo() {
        Lottie lottie = file(
                layer("'masksProperties':[{'mode':'l','f':{'k':[4,4]}},{'mode':'d'},{'f':{'k':[4,0]}}],"),
                layer("'ef':[{'ty':29,'ef':[{},{},{'v':{'k':1}}]}],'ks':{'o':{'sid':'gone'},'r':{'sid':'b','k':0}},"),
                shapes("{'ty':'gf','t':3,'g':{'p':1,'k':{'k':[0,1,0,0]}}}"),
                shapes("{'ty':'sh','ks':{'k':[{'t':0,'s':[{'v':[[0,0]]}]},{'t':9,'s':[{'v':[[0,0],[1,1]]}]}]}}"),
                "{'ty':5,'t':{'d':{'k':[]},'a':[{'a':{},'s':{'m':2}}]}}");
        assertThat(lottie.ignored())
                .map(line -> line.substring(line.indexOf("$.layers")))
                .containsExactlyInAnyOrder(
                        "$.layers[0].masksProperties[2]",
                        "$.layers[1].ef[0]",
                        "$.layers[1].ks.o",
                        "$.layers[2].shapes[0]",
                        "$.layers[3].shapes[0].ks.k[0]",
                        "$.layers[4].t.a[0].s");
    }

    @Test
    void keyframesAreLimitedOverTheWholeFile() {
        String half = layer("'ks':{'r':{'k':[" + "{'t':0,'s':1},".repeat(74_999) + "{'t':1,'s':2}]}},");
        assertThat(file(half, half).ignored()).isEmpty();
        assertRefused(
                json("", half, half, layer("'ks':{'r':{'k':[{'t':0,'s':1}]}},")),
                "$.layers[2].ks.r.k",
                "limit of 150000 keyframes");
    }

    @Test
    void damageIsRefusedWithItsPlace() {
        assertRefused("{\n\"w\": 1,\n\"h\" 2}".getBytes(UTF_8), "line 3, column");
        assertRefused("{\"layers\":[[1,".getBytes(UTF_8), "line 1, column");
        assertRefused(new byte[0], "line 1", "JSON object");
        assertRefused("{}".getBytes(UTF_8), "$: \"layers\" is missing");
        assertRefused(json("'fr':0,"), "$.fr", "positive");
        assertRefused(json("", shapes("{'ty':'el','s':{'k':'big'}}")), "$.layers[0].shapes[0].s.k", "found text");
        assertRefused(json("", shapes("{'ty':'gf','g':{'p':2,'k':{'k':[0,1]}}}")), ".g.k.k", "needs 8 numbers");
    }

    @Test
    void cyclesAreRefused() {
        assertRefused(
                json("", layer("'ind':1,'parent':2,"), layer("'ind':2,'parent':1,")), "$.layers[0]", "own parent");
        assertRefused(json("", layer("'ind':1,'tt':1,'tp':1,")), "$.layers[0]", "own matte");
        String use = "{'ty':0,'refId':'a'}";
        assertRefused(json("'assets':[{'id':'a','layers':[" + use + "]}],", use), "$.assets[0].layers[0]", "itself");
    }

    @Test
    void depthIsLimited() {
        assertRefused(nested(5000, 1, ""), "deeper than the limit of 64");
        assertRefused(json("", shapes("{'ty':'gr','it':[".repeat(70) + "]}".repeat(70))), "limit of 64");
        assertRefused(json("", shapes("{'ty':'rp','c':{'k':1},'tr':{}},".repeat(70) + RED_FILL)), "limit of 64");
        assertRefused(json("'x':" + "[".repeat(100_000)), "line 1", "nesting depth");
        String[] chain = new String[100];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = layer("'ind':" + i + ",'parent':" + (i - 1) + ",");
        }
        assertRefused(json("", chain), "parents", "limit of 64");
    }

    @Test
    void theDeepestShadowsCanStillBeDrawn() {
        String shadow = "'ef':[{'ty':25,'ef':[{},{},{},{'v':{'k':9000}}]}],";
        assertThat(draw(Lottie.read(nested(63, 1, shadow)), 0).argb(5, 5)).isEqualTo(RED);
    }

    @Test
    void countsAndWhatTheyMultiplyAreLimited() {
        String repeater = "{'ty':'rp','tr':{},'c':{'k':%s}}";
        assertRefused(json("", shapes(repeater.formatted("[{'t':0,'s':[1]},{'t':9,'s':[1001]}]"))), "1001 copies");
        assertRefused(json("", shapes("{'ty':'sr','pt':{'k':1e99}}")), "points", "limit of 1000");
        assertRefused(json("", shapes(repeater.formatted(1000), repeater.formatted(1000))), "limit of 100000");
        assertRefused(nested(40, 2, ""), "limit of 100000");
        String star = "{'ty':'sr','pt':{'k':1000}}";
        assertRefused(json("", shapes(star, repeater.formatted(1000), RED_FILL, RED_FILL)), "path vertices");
        assertRefused(new byte[Lottie.MAX_BYTES + 1], "larger than the limit");
    }

    @Test
    void anImageIsRefusedByTheSizeInItsHeader() throws IOException {
        byte[] file = json("'assets':[{'id':'a','p':'a'}],", "{'ty':2,'refId':'a'}");
        for (String format : List.of("png", "jpeg", "gif")) {
            byte[] image = Png.filled(format, 0x101, 0x101, RED);
            assertThat(row(draw(Lottie.read(file, name -> image), 0), 5)).isEqualTo("0-100");
            ByteBuffer header = ByteBuffer.wrap(image);
            if (format.equals("png")) {
                header.putInt(16, 30_000).putInt(20, 30_000);
            } else {
                // The width and height follow JPEG's start of frame, and GIF's signature.
                int at = 0;
                while (format.equals("jpeg") && header.getChar(at) != 0xffc0) {
                    at++;
                }
                header.putInt(at == 0 ? 6 : at + 5, 0x77777777);
            }
            assertThatThrownBy(() -> Lottie.read(file, name -> image)).hasMessageContainingAll("$.assets[0]", "pixels");
        }
    }
}
