package dev.tweenery.react;

import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.View;
import java.util.List;
import java.util.stream.IntStream;

/** Runs components with a {@code TextInput}, whose characters are 10 wide and 20 high. */
abstract class InputFixture extends RootFixture {
    private static final String INPUT = "import {Keyboard, TextInput} from 'react-native';"
            + "const Input = props => <TextInput testID='input' autoFocus {...props}"
            + " style={[{fontSize: 20, width: 101}, props.style]} />;"
            + "const log = name => e => console.log(name, JSON.stringify({...e.nativeEvent, target: undefined}));";

    RootBuilder inputApp(String source) {
        return app(INPUT + source);
    }

    void runInput(String source) {
        run(inputApp(source));
    }

    void show(String element) {
        runInput("export default () => " + element + ";");
    }

    EditableText field() {
        return view("input").editableText();
    }

    /** The text, with a bar for the caret or brackets round the selection. */
    String state() {
        int start = Math.min(field().anchor(), field().caret());
        int end = Math.max(field().anchor(), field().caret());
        return state(field().text(), start, end);
    }

    static String state(String plain, int start, int end) {
        StringBuilder text = new StringBuilder(plain);
        return (start == end ? text.insert(start, '|') : text.insert(end, ']').insert(start, '[')).toString();
    }

    /** Types without letting the script run, as if it were busy. */
    void typeAhead(String text) {
        text.chars().forEach(unit -> root.type(String.valueOf((char) unit)));
    }

    /** Lets the script answer each character. */
    void type(String text) {
        text.chars().forEach(unit -> {
            root.type(String.valueOf((char) unit));
            advance(20);
        });
    }

    boolean pressAhead(String name) {
        boolean used = root.keyDown(KeyPress.of(name));
        root.keyUp(KeyPress.of(name));
        return used;
    }

    /** Presses keys, and gives the {@link #state}. */
    String press(String... names) {
        for (String name : names) {
            pressAhead(name);
            advance(20);
        }
        return state();
    }

    /** The boxes of the selection, the underline and the caret that can be seen, within the input. */
    List<List<Double>> marks() {
        View window = view("input").child(0);
        return IntStream.range(0, window.childCount())
                .mapToObj(window::child)
                .filter(part -> part.paragraph() == null && part.isVisible())
                .map(part -> box(window.x() + part.x(), window.y() + part.y(), part.width(), part.height()))
                .toList();
    }
}
