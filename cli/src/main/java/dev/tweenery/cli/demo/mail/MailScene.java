package dev.tweenery.cli.demo.mail;

import java.awt.BorderLayout;
import javax.swing.BorderFactory;
import javax.swing.JPanel;

/** The mail client with its animation installed, as a scene of the gallery. */
public final class MailScene extends JPanel {
    /** Builds the client. */
    public MailScene() {
        super(new BorderLayout());
        MailClient client = new MailClient();
        MailMotion.install(client);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder(12, 24, 8, 24));
        add(client.root);
    }
}
