package dev.parlour.cli.games.shootout;

import dev.parlour.games.shootout.ShootoutEvent;
import dev.parlour.games.shootout.ShootoutEvent.ExtraTime;
import dev.parlour.games.shootout.ShootoutEvent.Fielded;
import dev.parlour.games.shootout.ShootoutEvent.Outcome;
import dev.parlour.games.shootout.ShootoutEvent.PhaseChange;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutEvent.Toss;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Plays a match's events back at reading speed, and records which of them have been shown. */
final class CommentaryPlayback {
    private static final long TOSS_MILLIS = 1800;
    private static final long INTERVAL_MILLIS = 1200;
    private static final long BANNER_MILLIS = 1800;
    private static final long LETTER_MILLIS = 22;
    private static final long DELAY_MILLIS = 700;
    private static final long REACTION_MILLIS = 250;
    private static final int TIMED_SPEED = 4;

    /** One timed part of the playback. */
    sealed interface Stage {
        long millis();
    }

    /** A wait, with a progress bar. */
    record Pause(String caption, long millis) implements Stage {}

    /** An event's commentary, letter by letter. */
    record Commentary(ShootoutEvent event, long millis) implements Stage {}

    /** A banner, for the side in this seat. */
    record Banner(LargeText text, int seat, long millis) implements Stage {}

    /** A short wait after commentary, so that it can be read. */
    record Delay(long millis) implements Stage {}

    /** The stage that is playing, and how much of it has passed, from 0 to 1. */
    record Playing(Stage stage, double progress) {}

    private final LongSupplier clock;
    private final List<ShootoutEvent> revealed = new ArrayList<>();
    private final Queue<Stage> stages = new ArrayDeque<>();
    private long seq = Long.MIN_VALUE;
    private long since;
    private long skippableUntil = Long.MIN_VALUE;
    private int speed = 1;

    CommentaryPlayback(LongSupplier clock) {
        this.clock = clock;
    }

    /** Plays back the next update in sequence. Any other, as after a reconnection or a seek, is shown at once. */
    void update(Update update, ShootoutView view) {
        List<ShootoutEvent> events = update.events().stream()
                .map(event -> event.asOneOf(ShootoutEvent.class))
                .toList();
        if (update.seq() != seq && update.seq() != seq + 1) {
            catchUp(view, events);
        } else if (update.seq() != seq && !events.isEmpty()) {
            skip();
            speed = update.clocks() == null || update.result() != null ? 1 : TIMED_SPEED;
            since = clock.getAsLong();
            events.forEach(this::schedule);
            skippableUntil = stages.isEmpty()
                    ? Long.MIN_VALUE
                    : since + stages.stream().mapToLong(this::length).sum() + REACTION_MILLIS;
        }
        seq = update.seq();
    }

    private void catchUp(ShootoutView view, List<ShootoutEvent> events) {
        skip();
        revealed.clear();
        Stream.of(Stream.ofNullable(view.toss()), view.history().stream(), events.stream())
                .<ShootoutEvent>flatMap(part -> part)
                .distinct()
                .forEach(revealed::add);
        Integer attacker = view.attacker();
        if (attacker != null && events.isEmpty()) {
            revealed.add(
                    view.round() == ShootoutView.EXTRA_ROUND
                            ? new ExtraTime(attacker, "")
                            : new PhaseChange(view.round(), attacker, ""));
        }
    }

    private void schedule(ShootoutEvent event) {
        if (event instanceof Fielded) {
            // The other side may be in the middle of typing, and must not be held up.
            revealed.add(event);
            return;
        }
        if (event instanceof Toss) {
            stages.add(new Pause("The coin is in the air", TOSS_MILLIS));
        } else if (event instanceof PhaseChange next) {
            stages.add(new Pause(ShootoutText.round(next.round()) + " is coming up", INTERVAL_MILLIS));
        } else if (event instanceof ExtraTime extra) {
            stages.add(new Banner(LargeText.EXTRA_TIME, extra.attacker(), BANNER_MILLIS));
        }
        stages.add(new Commentary(event, event.commentary().length() * LETTER_MILLIS));
        if (event instanceof Play play && isGoal(play)) {
            stages.add(new Banner(LargeText.GOAL, scorer(play), BANNER_MILLIS));
        } else if (!(event instanceof PhaseChange || event instanceof ExtraTime)) {
            stages.add(new Delay(DELAY_MILLIS));
        }
    }

    static boolean isGoal(Play play) {
        return play.outcome() == Outcome.GOAL || play.outcome() == Outcome.SAVED;
    }

    static int scorer(Play goal) {
        return goal.outcome() == Outcome.SAVED ? 1 - goal.attacker() : goal.attacker();
    }

    /**
     * Finishes the playback at once. Returns true if the key press should count as a skip and nothing else, which
     * includes one that comes just after the end.
     */
    boolean skip() {
        boolean parsed = clock.getAsLong() < skippableUntil;
        skippableUntil = Long.MIN_VALUE;
        while (!stages.isEmpty()) {
            finishStage();
        }
        return parsed;
    }

    /** Advances the playback to the current time, and returns the stage that is playing. */
    Optional<Playing> playing() {
        long now = clock.getAsLong();
        while (!stages.isEmpty() && now - since >= length(stages.element())) {
            since += length(stages.element());
            finishStage();
        }
        return Optional.ofNullable(stages.peek())
                .map(stage -> new Playing(stage, (now - since) / (double) length(stage)));
    }

    /** Returns the events that had been shown in full at the last call of {@link #playing}. */
    List<ShootoutEvent> revealed() {
        return List.copyOf(revealed);
    }

    private long length(Stage stage) {
        return stage.millis() / speed;
    }

    private void finishStage() {
        if (stages.remove() instanceof Commentary commentary) {
            revealed.add(commentary.event());
        }
    }
}
