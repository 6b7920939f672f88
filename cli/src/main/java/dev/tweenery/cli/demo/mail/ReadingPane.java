package dev.tweenery.cli.demo.mail;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** One message, with details that fold away, an attachment, and a quotation that scrolls inside the page. */
final class ReadingPane {
    final JButton detailsButton = new JButton("Details");
    final JButton photo = new JButton(new Photo());
    final JPanel attachment = Parts.panel(new BorderLayout(), photo);
    final JPanel details;
    final JPanel panel;

    private final JLabel subject = Parts.heading("", 18);
    private final JLabel sender = Parts.contact(Mail.CONTACTS.get(0));
    private final JLabel address = Parts.note("");
    private final JLabel date = Parts.note("");
    private final JTextArea body = Parts.text();
    private final JTextArea quote = Parts.text();

    ReadingPane() {
        photo.setName("Photo");
        photo.getAccessibleContext().setAccessibleName("ridge.jpg");
        photo.setBorder(BorderFactory.createEmptyBorder());
        photo.setContentAreaFilled(false);
        photo.setFocusPainted(false);
        attachment.setPreferredSize(new Dimension(120, 80));
        details = Parts.padded(Parts.panel(new GridLayout(0, 1, 0, 2), address, Parts.note("To: me"), date), 6, 0);
        details.setVisible(false);
        JPanel from = Parts.padded(Parts.beside(sender, detailsButton, BorderLayout.EAST), 8, 0);
        JScrollPane earlier = Parts.ruled(Parts.scrolling(quote), 0, 1, 0, 0);
        earlier.setPreferredSize(new Dimension(0, 110));
        body.setRows(7);
        JPanel files = Parts.padded(Parts.row(attachment, Parts.note("ridge.jpg, 2.4 MB")), 10, 0);
        JPanel page = Parts.padded(Parts.column(subject, from, details, files, body, earlier), 12, 14);
        JScrollPane scroller = Parts.scrolling(new Page(page));
        panel = Parts.ruled(Parts.panel(new BorderLayout(), scroller), 0, 1, 0, 0);
        panel.setPreferredSize(new Dimension(370, 0));
    }

    void show(Mail mail) {
        subject.setText(mail.subject());
        sender.setText(mail.from());
        sender.setIcon(new Avatar(mail.from()));
        address.setText("From: " + Mail.address(mail.from()));
        date.setText("Sent: " + mail.date());
        body.setText(mail.body());
        quote.setText(mail.quote());
    }

    /** Asks for no width, so that the viewport gives it its own and the text wraps there. */
    private static final class Page extends JPanel {
        Page(JComponent content) {
            super(new BorderLayout());
            add(content, BorderLayout.NORTH);
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(0, super.getPreferredSize().height);
        }
    }
}
