package dev.tweenery.react.script;

import dev.tweenery.react.image.Asset;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.NamedImage;
import dev.tweenery.react.view.ViewLayer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Finds the images that a script asks for: files, {@code data:} addresses, and those that the application has named. */
final class ImageImports {
    /** What {@code images.ts} puts before a name. */
    private static final String NAMED = "name:";

    private static final String BASE64 = ";base64,";

    private final Imports imports;
    /** Asked each time, because holding the layer would keep a root that has been dropped. */
    private final Supplier<ViewLayer> layer;

    private final Map<Integer, Integer> inlineSizes = new HashMap<>();
    private final Allowance allowance;

    ImageImports(Imports imports, Supplier<ViewLayer> layer, Allowance allowance) {
        this.allowance = allowance;
        this.imports = imports;
        this.layer = layer;
    }

    Asset load(int id, String address, double scale) {
        if (address.startsWith(NAMED)) {
            return named(address.substring(NAMED.length()));
        }
        if (!address.startsWith("data:")) {
            return read(imports.image(address), scale);
        }
        byte[] bytes = decode(address);
        Asset asset = read(new Inline(bytes), scale);
        inlineSizes.put(id, bytes.length);
        allowance.keep(bytes.length);
        return asset;
    }

    /** The script has no more use for an image. */
    void drop(int id) {
        allowance.keep(-Objects.requireNonNullElse(inlineSizes.remove(id), 0));
    }

    private Asset named(String name) {
        NamedImage image = layer.get().image(name);
        if (image == null) {
            throw new Refusal("the image " + name + " is not shown, because the application has given none that name,"
                    + " and scripts reach no network or files; import it instead");
        }
        return Asset.of(name, image);
    }

    private Asset read(ImageSource source, double scale) {
        try {
            return Asset.read(source, scale, layer.get());
        } catch (IOException failure) {
            throw new Refusal("cannot show " + source.name() + ": " + failure.getMessage());
        }
    }

    private static byte[] decode(String address) {
        int marker = address.indexOf(BASE64);
        if (marker < 0) {
            throw new Refusal("the data: address of an image must be in base64");
        }
        try {
            return Base64.getMimeDecoder().decode(address.substring(marker + BASE64.length()));
        } catch (IllegalArgumentException malformed) {
            throw new Refusal("the data: address of an image is not valid base64: " + malformed.getMessage());
        }
    }

    private static final class Inline implements ImageSource {
        private final byte[] bytes;

        Inline(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public String name() {
            return "a data: address";
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }
    }
}
