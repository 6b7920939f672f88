package dev.tweenery.lottie;

import static dev.tweenery.lottie.Samples.BLUE;
import static dev.tweenery.lottie.Samples.BLUE_FILL;
import static dev.tweenery.lottie.Samples.RED;
import static dev.tweenery.lottie.Samples.RED_FILL;
import static dev.tweenery.lottie.Samples.alpha;
import static dev.tweenery.lottie.Samples.box;
import static dev.tweenery.lottie.Samples.draw;
import static dev.tweenery.lottie.Samples.file;
import static dev.tweenery.lottie.Samples.fileWith;
import static dev.tweenery.lottie.Samples.group;
import static dev.tweenery.lottie.Samples.json;
import static dev.tweenery.lottie.Samples.layer;
import static dev.tweenery.lottie.Samples.row;
import static dev.tweenery.lottie.Samples.shapes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayerTest {
    private static final String ALL_RED = box(0, 0, 100, 100) + "," + RED_FILL;
    private static final String SLIDE = "'assets':[{'id':'slide','layers':["
            + layer("'ks':{'p':{'k':[{'t':0,'s':[0,0]},{'t':100,'s':[100,0]}]}},", box(0, 0, 10, 10), RED_FILL)
            + "]}],";

    private static String mask(String mode, boolean inverted, int from, int to) {
        return "{'mode':'%s','inv':%s,'pt':{'k':{'c':true,'v':[[%s,0],[%s,0],[%s,100],[%s,100]]}}}"
                .formatted(mode, inverted, from, to, to, from);
    }

    private static String masked(String... masks) {
        return row(draw(layer("'masksProperties':[" + String.join(",", masks) + "],", ALL_RED)), 50);
    }

    private static Surface withEffect(int type, String... values) {
        String list = "{'v':{'k':" + String.join("}},{'v':{'k':", values) + "}}";
        return draw(layer("'ef':[{'ty':" + type + ",'ef':[" + list + "]}],", box(20, 20, 20, 20), RED_FILL));
    }

    private static String slide(String members, double frame) {
        return row(draw(fileWith(SLIDE, "{" + members + "'ty':0,'refId':'slide','w':65,'h':100}"), frame), 5);
    }

    @Test
    void aSolidShowsFromItsFirstFrameUntilItsLast() {
        Lottie lottie = file("{'ty':1,'sc':'#0000ff','sw':30,'sh':30,'ip':25,'op':50}");
        assertThat(draw(lottie, 24.9).argb(5, 5)).isZero();
        assertThat(draw(lottie, 25).argb(5, 5)).isEqualTo(BLUE);
        assertThat(draw(lottie, 50).argb(5, 5)).isZero();
    }

    @Test
    void aParentGivesItsTransformButNotItsOpacity() {
        Surface surface = draw(
                layer("'parent':7,", box(0, 0, 10, 10), RED_FILL),
                "{'ty':3,'ind':7,'hd':true,'ks':{'o':{'k':0},'p':{'k':[30,0]},'s':{'k':[200,200]}}}");
        assertThat(row(surface, 5)).isEqualTo("30-50");
    }

    @Test
    void aPrecompIsDelayedStretchedRemappedAndClipped() {
        assertThat(slide("'st':10,", 50)).isEqualTo("40-50");
        assertThat(slide("'st':10,'sr':2,", 50)).isEqualTo("20-30");
        assertThat(slide("'st':10,'tm':{'k':0.6},", 50)).isEqualTo("30-40");
        assertThat(slide("", 60)).isEqualTo("60-65");
    }

    @Test
    void twoUsesOfAPrecompKeepTheirOwnTimes() {
        Lottie lottie = fileWith(SLIDE, "{'ty':0,'refId':'slide'}", "{'ty':0,'refId':'slide','st':30}");
        assertThat(row(draw(lottie, 50), 5)).isEqualTo("20-30 50-60");
    }

    @Test
    void masksCombine() {
        String first = mask("a", false, 10, 50);
        assertThat(masked(first)).isEqualTo("10-50");
        assertThat(masked(mask("a", true, 10, 50))).isEqualTo("0-10 50-100");
        assertThat(masked(mask("s", false, 10, 50))).isEqualTo("0-10 50-100");
        assertThat(masked(mask("s", true, 10, 50))).isEqualTo("10-50");
        assertThat(masked(mask("n", false, 10, 50))).isEqualTo("0-100");
        assertThat(masked(first, mask("a", false, 30, 70))).isEqualTo("10-70");
        assertThat(masked(first, mask("s", false, 30, 70))).isEqualTo("10-30");
        assertThat(masked(first, mask("i", false, 30, 70))).isEqualTo("30-50");
        assertThat(masked(first, mask("f", false, 30, 70))).isEqualTo("10-30 50-70");
    }

    @Test
    void mattesCutByAlphaOrBrightness() {
        String matte = layer(
                "'td':1,",
                group(box(10, 0, 20, 100), "{'ty':'fl','c':{'k':[1,1,1]}}"),
                group(box(50, 0, 20, 100), "{'ty':'fl','c':{'k':[0,0,0]}}"));
        List<String> rows = new ArrayList<>();
        for (int mode = 1; mode <= 4; mode++) {
            rows.add(row(draw(matte, layer("'tt':" + mode + ",", ALL_RED)), 50));
        }
        assertThat(rows).containsExactly("10-30 50-70", "0-10 30-50 70-100", "10-30", "0-10 30-100");
    }

    @Test
    void aMatteMayBeAnywhereAndTheChildOfWhatItCuts() {
        Surface surface = draw(
                layer("'ind':1,'tt':1,'tp':2,'ks':{'p':{'k':[30,0]}},", ALL_RED),
                layer("'ind':2,'td':1,'parent':1,", box(0, 0, 10, 100), BLUE_FILL));
        assertThat(row(surface, 50)).isEqualTo("30-40");
        assertThat(surface.argb(35, 50)).isEqualTo(RED);
    }

    @Test
    void layersBlendWithEachOtherAndNotWithTheSurface() {
        Lottie lottie = file(layer("'bm':2,", ALL_RED), shapes(box(0, 0, 50, 100), BLUE_FILL));
        Surface surface = draw(shapes(box(0, 0, 100, 100), BLUE_FILL));
        lottie.renderer(LottieHost.NONE).draw(surface);
        assertThat(List.of(surface.argb(25, 50), surface.argb(75, 50))).containsExactly(0xffff00ff, RED);
    }

    @Test
    void effectsFillTintShadeAndBlur() {
        assertThat(withEffect(21, "0", "0", "[0,0,1]", "0", "0", "0", "1").argb(30, 30))
                .isEqualTo(BLUE);
        assertThat(withEffect(20, "[0,0,1]", "[0,0,1]", "100").argb(30, 30)).isEqualTo(BLUE);
        Surface shadow = withEffect(25, "[0,0,1]", "255", "90", "30", "0", "0");
        assertThat(row(shadow, 30)).isEqualTo("20-40 50-70");
        assertThat(shadow.argb(60, 30)).isEqualTo(BLUE);
        Surface sideways = withEffect(29, "15", "2");
        assertThat(alpha(sideways, 17, 30)).isBetween(30, 120);
        assertThat(alpha(sideways, 30, 17)).isZero();
    }

    @Test
    void aParentInDepthTurnsItsChildsDepthIntoView() {
        assertThat(row(draw(layer("'ddd':1,'ks':{'ry':{'k':60}},", ALL_RED)), 50))
                .isEqualTo("0-50");
        Surface surface = draw(
                layer("'ddd':1,'parent':1,'ks':{'ry':{'k':-90},'p':{'k':[0,0,30]}},", box(0, 0, 10, 10), RED_FILL),
                "{'ty':3,'ind':1,'ddd':1,'ks':{'ry':{'k':90}}}");
        assertThat(row(surface, 5)).isEqualTo("30-40");
    }

    @Test
    void anImageIsEmbeddedOrNamedAndFillsItsDeclaredSize() throws IOException {
        byte[] png = Png.filled("png", 4, 4, BLUE);
        String embedded = "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
        for (String source : List.of("'p':'" + embedded + "'", "'u':'images/','p':'a.png'")) {
            Lottie lottie = Lottie.read(
                    json("'assets':[{'id':'a','w':40,'h':40," + source + "}],", "{'ty':2,'refId':'a'}"),
                    name -> name.equals("images/a.png") ? png : null);
            assertThat(row(draw(lottie, 0), 20)).isEqualTo("0-40");
            assertThat(draw(lottie, 0).argb(20, 20)).isEqualTo(BLUE);
            assertThat(lottie.ignored()).isEmpty();
            assertThat(lottie.renderer(LottieHost.NONE).ignored())
                    .singleElement()
                    .asString()
                    .contains("image");
        }
    }

    @Test
    void aThinLineOfALargeImageSurvivesBeingDrawnSmall() throws IOException {
        byte[] png = Png.filled("png", 1, 1, BLUE);
        int[] pixels = new int[64 * 64];
        for (int i = 0; i < pixels.length; i += 8) {
            pixels[i] = BLUE;
        }
        Lottie lottie =
                Lottie.read(json("'assets':[{'id':'a','w':8,'h':8,'p':'a'}],", "{'ty':2,'refId':'a'}"), name -> png);
        Surface surface = draw(lottie.renderer(new LottieHost() {
            @Override
            public Surface decodeImage(byte[] bytes) {
                return Surface.fromArgb(64, 64, pixels);
            }
        }));
        assertThat(alpha(surface, 4, 4)).isCloseTo(255 / 8, within(3));
    }
}
