package dev.tweenery.cli.demo.mail;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;

/** The application: it puts the parts together, and says what each button does. */
final class MailClient {
    private static final int MOST_TOASTS = 2;

    final JPanel root = new JPanel(new BorderLayout());
    final JPanel page = new JPanel(new BorderLayout());
    final Folders folders = new Folders();
    final ReadingPane reader = new ReadingPane();
    final Inbox inbox = new Inbox(reader::show);
    final Tasks tasks = new Tasks();
    final Contacts contacts = new Contacts();
    final JTabbedPane tabs = new JTabbedPane();
    final JTextField search = new JTextField(16);
    final JPanel toasts = Parts.column();
    final JPopupMenu menu = new JPopupMenu();
    final JButton discard = new JButton("Delete all");
    final JPanel question = question();
    final JPanel drawer = drawer();

    /** How the changes that Swing cannot delay are made. */
    Changes changes = new Changes();

    private final List<JComponent> shownToasts = new ArrayList<>();
    private final CardLayout listOrPhoto = new CardLayout();
    private final JPanel middle = new JPanel(listOrPhoto);
    private final JPanel preview = Parts.padded(new JPanel(new BorderLayout()), 16, 16);
    private final JLabel account = Parts.heading("Work", 15);
    private LookAndFeel otherTheme = FlatLaf.isLafDark() ? new FlatLightLaf() : new FlatDarkLaf();

    MailClient() {
        middle.add(Parts.scrolling(inbox.table), "list");
        middle.add(preview, "photo");
        tabs.addTab("Messages", Parts.beside(middle, reader.panel, BorderLayout.EAST));
        tabs.addTab("Tasks", Parts.scrolling(Parts.atTop(tasks.column)));
        JPanel order = Parts.padded(Parts.row(contacts.byName), 6, 4);
        tabs.addTab("Contacts", Parts.beside(Parts.scrolling(contacts.list), order, BorderLayout.NORTH));
        JPanel side = Parts.beside(Parts.scrolling(folders.tree), toasts, BorderLayout.SOUTH);
        side.setPreferredSize(new Dimension(200, 0));
        page.add(toolBar(), BorderLayout.NORTH);
        page.add(Parts.ruled(side, 0, 0, 0, 1), BorderLayout.WEST);
        page.add(tabs);
        root.add(Parts.ruled(page, 1, 1, 1, 1));

        menu.add("Delete").addActionListener(event -> delete());
        menu.add("Delete all...").addActionListener(event -> changes.open(question, root));
        menu.addSeparator();
        menu.add("Switch theme").addActionListener(event -> switchTheme());
        inbox.table.setComponentPopupMenu(menu);
        onDeleteKey(inbox.table, this::delete);
        onDeleteKey(folders.tree, () -> folders.delete(undo -> toast("Removed", undo)));
        folders.tree.addTreeSelectionListener(event -> filter());
        reader.detailsButton.addActionListener(event -> changes.toggle(reader.details));
        reader.photo.addActionListener(event -> togglePhoto());
        search.putClientProperty(AccessibleContext.ACCESSIBLE_NAME_PROPERTY, "Search");
        search.putClientProperty("JTextField.placeholderText", "Search");
        search.getDocument().addDocumentListener(new SearchListener());
    }

    private JPanel toolBar() {
        JPanel left = Parts.row(
                Parts.button("Accounts", () -> changes.open(drawer, root)),
                Parts.button("Compose", this::compose),
                Parts.button("Delete", this::delete),
                Parts.button("Empty", () -> changes.open(question, root)),
                Parts.padded(account, 0, 10));
        JPanel right = Parts.row(search, Parts.button("Theme", this::switchTheme));
        return Parts.ruled(Parts.padded(Parts.beside(left, right, BorderLayout.EAST), 8, 4), 0, 0, 1, 0);
    }

    private JPanel drawer() {
        JPanel accounts = Parts.panel(new GridLayout(0, 1, 0, 8), Parts.heading("Accounts", 18));
        for (String name : List.of("Work", "Home", "Hiking club")) {
            JButton choice = Parts.button(name, () -> {
                account.setText(name);
                changes.close(drawer);
            });
            choice.setIcon(new Avatar(name));
            choice.setIconTextGap(12);
            choice.setHorizontalAlignment(JButton.LEADING);
            accounts.add(choice);
        }
        JPanel panel = Parts.padded(Parts.atTop(accounts), 12, 16);
        panel.setPreferredSize(new Dimension(260, 260));
        return Parts.ruled(panel, 0, 0, 0, 1);
    }

    private JPanel question() {
        discard.addActionListener(event -> {
            changes.close(question);
            List<Mail> all = List.copyOf(inbox.mails);
            all.forEach(inbox::remove);
            toast("Emptied", () -> all.forEach(inbox::restore));
        });
        JButton cancel = Parts.button("Cancel", () -> changes.close(question));
        JPanel panel = Parts.panel(
                new GridLayout(0, 1, 0, 6),
                Parts.heading("Empty the inbox?", 18),
                Parts.note("Every message in it will be deleted."),
                Parts.panel(new GridLayout(1, 0, 8, 0), cancel, discard));
        return Parts.ruled(Parts.padded(panel, 18, 24), 1, 1, 1, 1);
    }

    private void compose() {
        JDialog window = new JDialog(SwingUtilities.getWindowAncestor(root), "New message");
        JTextArea text = Parts.padded(new JTextArea(7, 30), 8, 10);
        JButton send = Parts.button("Send", () -> changes.dispose(window));
        JPanel buttons = Parts.padded(Parts.row(send, Parts.button("Discard", () -> changes.dispose(window))), 8, 4);
        JPanel form = Parts.beside(Parts.scrolling(text), buttons, BorderLayout.SOUTH);
        form.add(Parts.padded(Parts.heading("New message", 15), 10, 10), BorderLayout.NORTH);
        window.setUndecorated(true);
        window.setContentPane(Parts.ruled(form, 1, 1, 1, 1));
        window.pack();
        window.setLocationRelativeTo(root);
        changes.show(window);
    }

    private void filter() {
        String text = search.getText();
        inbox.filter(mail -> folders.holds(mail) && Mail.matches(mail.from() + " " + mail.subject(), text));
        contacts.filter(text);
    }

    private static void onDeleteKey(JComponent part, Runnable action) {
        part.registerKeyboardAction(
                event -> action.run(), KeyStroke.getKeyStroke(KeyEvent.VK_DELETE, 0), JComponent.WHEN_FOCUSED);
    }

    private void delete() {
        Mail mail = inbox.selected();
        if (mail != null) {
            inbox.remove(mail);
            toast("Deleted", () -> inbox.restore(mail));
        }
    }

    private void toast(String text, Runnable undo) {
        JPanel toast = Parts.panel(new BorderLayout(), new JLabel(text));
        JButton button = Parts.button("Undo", () -> {
            dismiss(toast);
            undo.run();
        });
        toast.add(button, BorderLayout.EAST);
        shownToasts.add(toast);
        changes.addToast(toasts, Parts.ruled(Parts.padded(toast, 6, 12), 1, 0, 0, 0));
        if (shownToasts.size() > MOST_TOASTS) {
            dismiss(shownToasts.get(0));
        }
    }

    private void dismiss(JComponent toast) {
        shownToasts.remove(toast);
        changes.removeToast(toasts, toast);
    }

    private void togglePhoto() {
        if (preview.isVisible()) {
            changes.move(reader.photo, reader.attachment);
            listOrPhoto.show(middle, "list");
        } else {
            listOrPhoto.show(middle, "photo");
            changes.move(reader.photo, preview);
        }
    }

    private void switchTheme() {
        LookAndFeel next = otherTheme;
        otherTheme = UIManager.getLookAndFeel();
        changes.changeTheme(() -> {
            FlatLaf.setup(next);
            FlatLaf.updateUI();
            SwingUtilities.updateComponentTreeUI(drawer);
            SwingUtilities.updateComponentTreeUI(question);
        });
    }

    private final class SearchListener implements DocumentListener {
        @Override
        public void insertUpdate(DocumentEvent event) {
            changedUpdate(event);
        }

        @Override
        public void removeUpdate(DocumentEvent event) {
            changedUpdate(event);
        }

        @Override
        public void changedUpdate(DocumentEvent event) {
            filter();
        }
    }
}
