package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.Bundler;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * In FreeType and Java2D alike. The family Blocks was made for this test. It has "A" and U+F0001, each one em in advance:
 * a block from the baseline to the ascent of 0.8 em, which is half an em wide, or a whole one in bold.
 */
class ImportedFontTest extends GameRig {
    private static final String STYLE =
            "const style = (fontFamily, color, top, fontWeight) => [at(0, top, 400, 60), {fontFamily, color, fontWeight, fontSize: 50}];";

    @BeforeEach
    void copyFonts() throws IOException {
        for (String style : List.of("Regular", "Bold")) {
            try (InputStream font = getClass().getResourceAsStream("/fonts/Blocks-" + style + ".otf")) {
                Files.copy(font, folder.resolve(style + ".otf"));
            }
        }
    }

    private List<Screenshot> inBothHosts(Path file) {
        show(file, root -> {});
        stepTo(100);
        try (ReactRenderer java2d =
                new ReactRenderer(ScriptSource.file(file), SIDE, SIDE, 1, root -> root.onError(errors::add))) {
            java2d.stepTo(Duration.ZERO);
            java2d.stepTo(Duration.ofMillis(100));
            return List.of(shoot(), new Screenshot(java2d.paint()));
        }
    }

    @Test
    void aFontAnswersToItsImportItsFileAndItsFamilyAlsoInABundle() throws Exception {
        Path app = component("import regular from './Regular.otf'; import './Bold.otf';" + STYLE, """
                <Text style={style(regular, 'red', 0)}>{'A\\u{F0001}'}</Text>
                <Text style={style('Bold', 'lime', 100)}>A</Text>
                <Text style={style('Blocks', 'blue', 200, 'bold')}>AA</Text>
                """);
        Path bundle = folder.resolve("app.bundle");
        Bundler.bundle(app, bundle);
        for (Path file : List.of(app, bundle)) {
            assertThat(inBothHosts(file)).allSatisfy(picture -> {
                assertThat(picture.boundsOf(RED)).isEqualTo(new Rectangle(0, 0, 75, 40));
                assertThat(picture.boundsOf(LIME)).isEqualTo(new Rectangle(0, 100, 50, 40));
                assertThat(picture.boundsOf(BLUE)).isEqualTo(new Rectangle(0, 200, 100, 40));
            });
        }
    }

    @Test
    void aLateFontReachesTheTextsThatWaitAndBorrowsOnlyWhatItLacks() throws IOException {
        Path app = component(
                "setTimeout(() => require('./Bold.otf'), 50);" + STYLE,
                "<Text style={style('Blocks', 'red', 0)}>AWW</Text>");
        assertThat(inBothHosts(app)).allSatisfy(picture -> {
            picture.expect(1, 1, RED);
            picture.expect(48, 38, RED);
            assertThat(picture.boundsOf(RED).width).isBetween(110, 170);
        });
    }

    @Test
    void aBadFontIsNamedWithTheLineOfItsImport() throws IOException {
        byte[] good = Files.readAllBytes(folder.resolve("Bold.otf"));
        String text = new String(good, StandardCharsets.ISO_8859_1);
        for (Map.Entry<byte[], String> bad : List.of(
                Map.entry(new byte[0], "not a TrueType or OpenType font"),
                Map.entry(Arrays.copyOf(good, good.length / 2), "cut short"),
                Map.entry(text.replace("cmap", "cmaq").getBytes(StandardCharsets.ISO_8859_1), "no cmap table"),
                Map.entry(text.replace("CFF ", "CFG ").getBytes(StandardCharsets.ISO_8859_1), "FreeType cannot"))) {
            Files.write(folder.resolve("bad.ttf"), bad.getKey());
            show("import './bad.ttf';", "");
            assertThat(errors).singleElement().asString().contains("App.jsx:2: ", "bad.ttf", bad.getValue());
            errors.clear();
        }
    }
}
