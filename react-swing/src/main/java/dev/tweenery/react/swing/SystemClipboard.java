package dev.tweenery.react.swing;

import dev.tweenery.react.view.Clipboard;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import javax.swing.UIManager;

/** The desktop's clipboard. While another program keeps it locked, the user is told as Swing's own fields tell them. */
final class SystemClipboard implements Clipboard {
    @Override
    public String read() {
        try {
            return (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException noText) {
            return "";
        } catch (IOException | IllegalStateException unavailable) {
            UIManager.getLookAndFeel().provideErrorFeedback(null);
            return "";
        }
    }

    @Override
    public boolean write(String text) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            return true;
        } catch (IllegalStateException unavailable) {
            UIManager.getLookAndFeel().provideErrorFeedback(null);
            return false;
        }
    }
}
