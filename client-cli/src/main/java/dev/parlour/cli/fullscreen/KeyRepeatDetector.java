package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import org.jspecify.annotations.Nullable;

/** Tells a fresh key press from a doubled or held one. A terminal reports no releases, so only the timing shows it. */
final class KeyRepeatDetector {

    /** A held key starts to repeat after 250 to 660 ms, depending on the system. */
    private static final long FIRST_MILLIS = 700;

    /** It then comes ten times a second or more, and a remote terminal may deliver it unevenly. */
    private static final long NEXT_MILLIS = 250;

    private @Nullable Key last;
    private long until;

    Keystroke stroke(Key key, long now) {
        boolean repeat = key.equals(last) && now < until;
        until = repeat ? Math.max(until, now + NEXT_MILLIS) : now + FIRST_MILLIS;
        last = key;
        return new Keystroke(key, repeat);
    }

    /** Notes a key that has no meaning here. What follows it is a fresh press. */
    void interrupt() {
        last = null;
    }
}
