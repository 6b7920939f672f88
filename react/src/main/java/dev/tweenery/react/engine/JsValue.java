package dev.tweenery.react.engine;

import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutLong;

/** The {@code JSValue} of {@code quickjs.h}, as every 64-bit system has it. */
record JsValue(long payload, long tag) implements Engine.Answer {
    static final int BYTES = 16;

    private static final long STRING = -7;
    private static final long ROPE = -6;
    private static final long OBJECT = -1;
    private static final long BOOLEAN = 1;

    static final JsValue UNDEFINED = new JsValue(0, 3);
    static final JsValue EXCEPTION = new JsValue(0, 6);

    static JsValue of(boolean truth) {
        return new JsValue(truth ? 1 : 0, BOOLEAN);
    }

    static JsValue at(long address) {
        return new JsValue(memGetLong(address), memGetLong(address + Long.BYTES));
    }

    void writeTo(long address) {
        memPutLong(address, payload);
        memPutLong(address + Long.BYTES, tag);
    }

    boolean isException() {
        return tag == EXCEPTION.tag;
    }

    boolean isString() {
        return tag == STRING || tag == ROPE;
    }

    boolean isObject() {
        return tag == OBJECT;
    }

    boolean isBoolean() {
        return tag == BOOLEAN;
    }

    /** Whether it points into the heap, and so has to be released. */
    boolean isCounted() {
        return tag < 0;
    }

    /** The value of a small integer or a boolean. */
    int asInt() {
        return (int) payload;
    }
}
