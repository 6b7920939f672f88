package dev.tweenery.lottie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tweenery.shape.raster.Surface;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LottieFileTest {
    private static final byte[] DOT = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC");
    private static final String MANIFEST = "{\"animations\": [{\"id\": \"one\"}]}";

    @TempDir
    Path root;

    @BeforeEach
    void putAnImageInsideAndOneOutside() throws IOException {
        Files.write(Files.createDirectories(root.resolve("own/images")).resolve("dot.png"), DOT);
        Files.write(Files.createDirectories(root.resolve("own-not")).resolve("dot.png"), DOT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"images/dot.png", "./images//dot.png", "images\\\\dot.png", "other/../images/dot.png"})
    void findsAnImageInItsOwnFolder(String name) throws IOException {
        assertThat(showsImage(readBeside(name))).isTrue();
    }

    @Test
    void opensNothingOutsideItsFolder() throws IOException {
        Path outside = root.resolve("own-not/dot.png");
        Files.createSymbolicLink(root.resolve("own/link.png"), outside);
        Files.createSymbolicLink(root.resolve("own/door"), root.resolve("own-not"));

        for (String name : List.of(
                "../own-not/dot.png",
                "images/../../own-not/dot.png",
                "..\\\\own-not\\\\dot.png",
                outside.toString(),
                outside.toUri().toString(),
                "link.png",
                "door/dot.png",
                "images",
                "a\\u0000b")) {
            Lottie lottie = readBeside(name);

            assertThat(showsImage(lottie)).as(name).isFalse();
            assertThat(lottie.ignored()).as(name).singleElement().asString().contains("image");
        }
    }

    @Test
    void aResourceReachesOnlyItsOwnFolderOfItsOwnJar() throws IOException, ClassNotFoundException {
        String ownerFile = Archives.class.getName().replace('.', '/') + ".class";
        byte[] ownerClass;
        try (InputStream in = Archives.class.getResourceAsStream("/" + ownerFile)) {
            ownerClass = in.readAllBytes();
        }
        Path jar = Files.write(
                root.resolve("own.jar"),
                Archives.of(
                        ownerFile,
                        ownerClass,
                        "art/in.json",
                        animation(1, "dot.png"),
                        "art/up.json",
                        animation(1, "../dot.png"),
                        "art/over.json",
                        animation(1, "other.png"),
                        "art/dot.png",
                        DOT,
                        "dot.png",
                        DOT));
        Path other = Files.write(root.resolve("other.jar"), Archives.of("art/other.png", DOT));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL(), other.toUri().toURL()}, null)) {
            Class<?> owner = loader.loadClass(Archives.class.getName());

            assertThat(showsImage(Lottie.read(owner, "/art/in.json"))).isTrue();
            assertThat(showsImage(Lottie.read(owner, "/art/up.json"))).isFalse();
            assertThat(showsImage(Lottie.read(owner, "/art/over.json"))).isFalse();
        }
    }

    @Test
    void aMissingResourceIsNamed() {
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(() -> Lottie.read(LottieFileTest.class, "none.json"))
                .withMessageContaining("no resource none.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkChangesNothing(String encoding) {
        Charset charset = Charset.forName(encoding);
        byte[] json = ("\uFEFF\r\n" + animation(7, "dot.png")).getBytes(charset);
        byte[] archive = Archives.of("manifest.json", ("\uFEFF" + MANIFEST).getBytes(charset), "a/one.json", json);

        assertThat(Lottie.read(json).layerNames()).containsExactly("Café");
        assertThat(Lottie.read(archive).layerNames()).containsExactly("Café");
    }

    @Test
    void readsAnArchiveOfVersion1() throws IOException {
        byte[] archive = Archives.of(
                "animations/one.json",
                animation(1, "/images/dot.png"),
                "animations/two.json",
                animation(2, "old/folder/dot.png"),
                "images/dot.png",
                DOT,
                "manifest.json",
                "{\"activeAnimationId\":\"two\",\"animations\":[{\"id\":\"one\"},{\"id\":\"two\"}]}");
        DotLottie all = DotLottie.read(new ByteArrayInputStream(archive));

        assertThat(all.ids()).containsExactly("one", "two");
        assertThat(all.load().width()).isEqualTo(2);
        assertThat(all.load("one").width()).isEqualTo(1);
        assertThat(List.of(all.load("one"), all.load("two"))).allMatch(LottieFileTest::showsImage);
        assertRefused(() -> all.load("three"), "no animation \"three\"");
    }

    @Test
    void readsAnArchiveOfVersion2AndListsWhatItIgnores() throws IOException {
        String manifest = """
                {"version": "2", "initial": {"animation": "two"}, "animations": [{"id": "one"}, {"id": "two"}],
                 "themes": [{"id": "dark"}], "stateMachines": []}""";
        byte[] archive = Archives.of("manifest.json", manifest, "a/two.json", animation(2, "/i/d.png"), "i/d.png", DOT);

        Lottie lottie = Lottie.read(Files.write(root.resolve("own/both.lottie"), archive));

        assertThat(showsImage(lottie)).isTrue();
        assertThat(lottie.ignored()).containsExactly("the archive's themes, at manifest.json $.themes");
    }

    @Test
    void anArchiveDoesNotReachTheFolderThatItIsIn() throws IOException {
        byte[] archive = Archives.of("manifest.json", MANIFEST, "a/one.json", animation(1, "images/dot.png"));

        assertThat(showsImage(Lottie.read(Files.write(root.resolve("own/a.lottie"), archive))))
                .isFalse();
    }

    @Test
    void damageInAnArchiveIsGivenItsPlace() {
        byte[] archive = Archives.of("manifest.json", MANIFEST, "a/one.json", "{\n\"w\": ?}");

        assertRefused(() -> Lottie.read(archive), "\"a/one.json\", line 2");
        assertRefused(() -> Lottie.read(Arrays.copyOf(archive, 50)), "damaged in or after \"manifest.json\"");
        assertRefused(() -> Lottie.read(Archives.of("a/one.json", "{}")), "no manifest.json");
        assertRefused(() -> Lottie.read(Archives.of("manifest.json", "{}")), "manifest.json, $: there are no");
        assertRefused(() -> Lottie.read(Archives.of("a", "", "./a", "")), "two entries");
        assertRefused(() -> Lottie.read(Archives.of("manifest.json", MANIFEST, "a/one.json", archive)), "line 1");
    }

    @Test
    void refusesAnArchiveThatUnpacksToTooMuch() {
        byte[] third = new byte[DotLottie.MAX_UNPACKED_BYTES / 3 + 1];
        Object[] many = new Object[2 * DotLottie.MAX_ENTRIES + 2];
        Arrays.setAll(many, i -> i % 2 == 0 ? i + "/" : "");

        assertRefused(() -> Lottie.read(Archives.of("a", third, "b", third, "../c", third)), "limit of 67108864 bytes");
        assertRefused(() -> Lottie.read(Archives.of("a", new byte[Lottie.MAX_BYTES + 1])), "limit of 33554432 bytes");
        assertRefused(() -> Lottie.read(Archives.of(many)), "limit of 10000 entries");
    }

    @Test
    void refusesAStreamThatNeverEnds() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return length;
            }
        };

        assertRefused(() -> Lottie.read(endless), "limit of 33554432 bytes");
    }

    @Test
    void refusesAHugeImageByItsHeader() {
        byte[] huge = ByteBuffer.wrap(DOT.clone())
                .putInt(16, 60_000)
                .putInt(20, 60_000)
                .array();

        assertRefused(() -> Lottie.read(animation(1, "a.png").getBytes(UTF_8), name -> huge), "limit");
    }

    private Lottie readBeside(String image) throws IOException {
        return Lottie.read(Files.writeString(root.resolve("own/a.json"), animation(1, image)));
    }

    private static String animation(int size, String image) {
        return "{\"v\":\"5.7.0\",\"fr\":1,\"ip\":0,\"op\":1,\"w\":" + size + ",\"h\":" + size
                + ",\"assets\":[{\"id\":\"i\",\"w\":1,\"h\":1,\"u\":\"\",\"p\":\"" + image + "\"}],"
                + "\"layers\":[{\"ty\":2,\"nm\":\"Café\",\"refId\":\"i\",\"ip\":0,\"op\":1,\"ks\":{}}]}";
    }

    private static boolean showsImage(Lottie lottie) {
        Surface surface = new Surface(8, 8);
        lottie.renderer(new LottieHost() {
                    @Override
                    public Surface decodeImage(byte[] bytes) {
                        assertThat(bytes).isEqualTo(DOT);
                        return Surface.fromArgb(1, 1, new int[] {0xFFFF0000});
                    }
                })
                .draw(surface);
        return surface.argb(2, 2) != 0;
    }

    private static void assertRefused(ThrowingCallable reading, String words) {
        assertThatExceptionOfType(LottieException.class).isThrownBy(reading).withMessageContaining(words);
    }
}
