package dev.tweenery.lottie;

import static dev.tweenery.lottie.Samples.BLUE;
import static dev.tweenery.lottie.Samples.RED;
import static dev.tweenery.lottie.Samples.box;
import static dev.tweenery.lottie.Samples.draw;
import static dev.tweenery.lottie.Samples.fileWith;
import static dev.tweenery.lottie.Samples.group;
import static dev.tweenery.lottie.Samples.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.Surface;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextLayerTest {
    private static final String FONTS =
            "'fonts':{'list':[{'fName':'F','fFamily':'Blocks','fStyle':'Bold','ascent':100}]},";

    /** At a size of 10, an "a" is 8 wide and 10 high, and every character advances by 10. */
    private static final String GLYPHS = FONTS + "'chars':[{'ch':' ','fFamily':'Blocks','style':'Bold','w':100},"
            + "{'ch':'a','fFamily':'Blocks','style':'Bold','w':100,'data':{'shapes':["
            + group(box(0, -100, 80, 100)) + "]}}],";

    private static String text(String document, String animator) {
        return "{'ty':5,'ks':{'p':{'k':[50,20]}},'t':{'a':[" + animator + "],'d':{'k':[{'t':0,'s':{" + document
                + ",'f':'F','s':10,'lh':20,'fc':[1,0,0]}},{'t':50,'s':{'t':'a','f':'F','s':20,'fc':[0,0,1]}}]}}}";
    }

    private static Surface set(String document, String animator) {
        return draw(fileWith(GLYPHS, text(document, animator)), 0);
    }

    @Test
    void linesAreJustifiedAndTracked() {
        assertThat(row(set("'t':'aa'", ""), 15)).isEqualTo("50-58 60-68");
        assertThat(row(set("'t':'aa','j':1", ""), 15)).isEqualTo("30-38 40-48");
        assertThat(row(set("'t':'aa','j':2,'tr':1000", ""), 15)).isEqualTo("35-43 55-63");
        assertThat(row(set("'t':'a\\r a'", ""), 35)).isEqualTo("60-68");
    }

    @Test
    void aBoxWrapsAtSpaces() {
        Surface surface = set("'t':'aa aa','sz':[45,80],'ps':[-50,-20]", "");
        assertThat(List.of(row(surface, 5), row(surface, 25))).containsExactly("0-8 10-18", "0-8 10-18");
    }

    @Test
    void theTextChangesAtItsKeyframes() {
        Surface later = draw(fileWith(GLYPHS, text("'t':'aa'", "")), 50);
        assertThat(row(later, 15)).isEqualTo("50-66");
        assertThat(later.argb(55, 15)).isEqualTo(BLUE);
    }

    @Test
    void anAnimatorChangesTheCharactersInItsRange() {
        String secondHalf = "{'s':{'s':{'k':50}},'a':{%s}}";
        assertThat(row(set("'t':'aaaa'", secondHalf.formatted("'o':{'k':0}")), 15))
                .isEqualTo("50-58 60-68");
        Surface moved = set("'t':'aaaa'", secondHalf.formatted("'p':{'k':[0,30]},'fc':{'k':[0,0,1]}"));
        assertThat(row(moved, 45)).isEqualTo("70-78 80-88");
        assertThat(List.of(moved.argb(55, 15), moved.argb(75, 45))).containsExactly(RED, BLUE);
    }

    @Test
    void theHostGivesWhatTheFileLacks() {
        Lottie lottie = fileWith(FONTS, text("'t':'e\u0301e'", ""));
        List<String> asked = new ArrayList<>();
        LottieRenderer renderer = lottie.renderer(new LottieHost() {
            @Override
            public Glyph glyph(String family, String style, String character) {
                asked.add(family + " " + style + " " + character);
                return new Glyph(Shape.rectangle(0, -100, 50, 100), 200);
            }
        });
        assertThat(row(draw(renderer), 15)).isEqualTo("50-55 70-75");
        assertThat(asked).startsWith("Blocks Bold e\u0301", "Blocks Bold e");
        assertThat(renderer.ignored()).isEmpty();
        assertThat(lottie.renderer(LottieHost.NONE).ignored())
                .singleElement()
                .asString()
                .contains("Blocks");
    }
}
