package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.edit.Block;
import dev.tweenery.react.edit.Commands;
import dev.tweenery.react.edit.Editor;
import dev.tweenery.react.edit.Page;
import dev.tweenery.react.edit.Shortcuts;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.view.Paragraph;
import org.junit.jupiter.api.Test;

class ShortcutsTest extends InputFixture {
    private static final String TEXT = "one two three";

    @Test
    void eachPlatformHasItsOwn() {
        show("<Input defaultValue='" + TEXT + "' />");

        assertThat(after("Linux", "Control+Right")).isEqualTo("one two| three");
        assertThat(after("Windows 11", "Control+Right")).isEqualTo("one two |three");
        assertThat(after("Windows 11", "Control+a")).isEqualTo("[one two three]");
        assertThat(after("Mac OS X", "Alt+Shift+Right")).isEqualTo("one t[wo] three");
        assertThat(after("Mac OS X", "Cmd+Left")).isEqualTo("|one two three");
        assertThat(after("Mac OS X", "Cmd+a")).isEqualTo("[one two three]");
        assertThat(after("Mac OS X", "Control+a")).isEqualTo("|one two three");
        assertThat(after("Mac OS X", "Cmd+Backspace")).isEqualTo("|wo three");
        assertThat(after("Mac OS X", "Alt+Backspace")).isEqualTo("one |wo three");
    }

    /** From within the second word. */
    private String after(String platform, String chord) {
        Paragraph paragraph = view("input").child(0).child(0).paragraph();
        Page page = new Page(TEXT, 1000, text -> new Block(paragraph, 1000, layer), null);
        Editor editor = new Editor((Editor.Rules) field());
        editor.set(TEXT, 5, 5);
        new Commands(editor, new Shortcuts(platform), layer.clipboard).run(KeyPress.of(chord), page, 20);
        return state(editor.text(), editor.start(), editor.end());
    }
}
