package dev.parlour.server.store;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A reader's place in the results feed.
 *
 * @param position that of the last result read, counted from 1
 * @param tag that result's random tag, which differs in any other feed
 */
public record FeedCursor(long position, long tag) {
    public static final FeedCursor START = new FeedCursor(0, 0);

    private static final Pattern TEXT = Pattern.compile("(\\d{1,18})-([0-9a-fA-F]{1,15})");

    public static Optional<FeedCursor> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? Optional.of(new FeedCursor(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2), 16)))
                : Optional.empty();
    }

    String text() {
        return position + "-" + Long.toHexString(tag);
    }
}
