package dev.tweenery.react.view;

/** Where a {@code TextInput} copies to and pastes from. */
public interface Clipboard {
    /** The text that it holds, which is empty if it holds none. */
    String read();

    /** Replaces what it holds, and says whether it could. */
    boolean write(String text);

    /** One that the rest of the system does not see. */
    static Clipboard inMemory() {
        return new Clipboard() {
            private String held = "";

            @Override
            public String read() {
                return held;
            }

            @Override
            public boolean write(String text) {
                held = text;
                return true;
            }
        };
    }
}
