package dev.tweenery.cli.demo.mail;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A message, and the sample data. */
record Mail(int id, String from, String subject, LocalDateTime sent) {
    static final List<String> CONTACTS = List.of(
            "Map Room",
            "Trail Crew",
            "Press Office",
            "Job Board",
            "Events Desk",
            "Kitchen",
            "Accounts",
            "Lost Property",
            "North Gate",
            "Operations",
            "Site Management");

    private static final List<String> SUBJECTS = List.of(
            "Photos from the ridge",
            "Budget for the spring",
            "Lunch on Thursday?",
            "Draft of the trail guide",
            "Invoice 2041 is paid",
            "Notes from the review",
            "Train times for Friday",
            "The new map is here",
            "Can you cover my shift?",
            "Cabin booking confirmed",
            "Budget, second attempt",
            "Welcome to the team",
            "Weather for the weekend");

    /** The newest first. */
    static List<Mail> samples() {
        LocalDateTime latest = LocalDateTime.of(2025, 3, 14, 16, 20);
        return IntStream.range(0, 120)
                .mapToObj(id -> new Mail(
                        id,
                        CONTACTS.get(id % CONTACTS.size()),
                        SUBJECTS.get(id % SUBJECTS.size()),
                        latest.minusMinutes(197L * id)))
                .toList();
    }

    static String address(String contact) {
        return contact.toLowerCase(Locale.ROOT).replace(' ', '.') + "@example.org";
    }

    static boolean matches(String text, String search) {
        return text.toLowerCase(Locale.ROOT).contains(search.toLowerCase(Locale.ROOT));
    }

    String date() {
        return DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.ENGLISH).format(sent);
    }

    String body() {
        return "Hello,\n\nHere is what I promised you. Have a look when you get a moment, and tell me what you would"
                + " change before Friday.\n\n" + from;
    }

    String quote() {
        return """
                > Could you send it over this week?
                > I should like to read it on the train.
                >
                > We leave at eight from the north gate.
                > Bring boots and a warm layer.
                >
                > The cabin sleeps six.
                > The key is with the warden.
                >
                > See you there.""";
    }
}
