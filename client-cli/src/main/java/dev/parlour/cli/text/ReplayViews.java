package dev.parlour.cli.text;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.room.RoomView;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourApi.Frame;
import dev.parlour.game.Viewer;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.match.ReplayPlayback;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A finished game as a sequence of views with nothing hidden, one for the start and one for each move or real-time tick. */
public final class ReplayViews {
    private static final Viewer NOTHING_HIDDEN = new Viewer(null, true);

    private final Replay replay;
    private final int length;
    private final IntFunction<Frame> frames;
    private final Room room;

    /**
     * Plays the game through again.
     *
     * @throws BadReplayException if the rules are not installed, or refuse it
     */
    public static ReplayViews of(Replay replay, Catalog catalog) {
        if (!hasRules(replay, catalog)) {
            throw new BadReplayException("Version " + replay.version() + " of the rules of " + replay.game()
                    + " is not installed. Add --plugins DIR, or ask its server: ./parlour replay " + replay.room()
                    + " --server URL");
        }
        List<ReplayPlayback.Frame> played = ReplayPlayback.frames(replay, catalog);
        boolean timed = new ReplayPlayback(replay, catalog).hasFramePerTick();
        return new ReplayViews(replay, played.size(), at -> {
            ReplayPlayback.Frame frame = played.get(at);
            return new Frame(
                    frame.match().view(NOTHING_HIDDEN),
                    frame.events(),
                    frame.match().toMove(),
                    timed ? frame.match().ticks() : null,
                    timed ? frame.match().ticksPerSecond() : null);
        });
    }

    /** Plays the game through again, or has its server do so if the rules are not installed. */
    public static ReplayViews of(Replay replay, Catalog catalog, ParlourApi server) throws InterruptedException {
        if (hasRules(replay, catalog)) {
            return of(replay, catalog);
        }
        List<Frame> frames = server.frames(replay.room());
        return new ReplayViews(replay, frames.size(), frames::get);
    }

    private static boolean hasRules(Replay replay, Catalog catalog) {
        return catalog.find(replay.game(), replay.version()).isPresent();
    }

    private ReplayViews(Replay replay, int length, IntFunction<Frame> frames) {
        this.replay = replay;
        this.length = length;
        this.frames = frames;
        List<@Nullable Occupant> players = replay.players().stream()
                .map(p -> p == null
                        ? null
                        : new Occupant(
                                p.name(),
                                p.guest(),
                                p.bot(),
                                false,
                                p.level(),
                                p.rating(),
                                p.ratingChange(),
                                null,
                                p.team(),
                                null,
                                null,
                                null))
                .toList();
        room = new Room(
                replay.room(),
                replay.game(),
                replay.options(),
                replay.clock(),
                replay.rated(),
                RoomStatus.OVER,
                null,
                players,
                0,
                new Offers(List.of(), List.of()),
                replay.commitment(),
                null);
    }

    public Room room() {
        return room;
    }

    /** Returns the number of the last view, which alone has the result. The first is 0. */
    public int last() {
        return length - 1;
    }

    /** Says whether this is a real-time match, which has a view for every tick. */
    public boolean isRealTime() {
        return frames.apply(0).tick() != null;
    }

    /** Returns how long a view of a real-time match stood before the next, which is no time unless a tick came next. */
    public Duration shownFor(int at) {
        Frame frame = frames.apply(at);
        Integer rate = frame.ticksPerSecond();
        boolean ticked = at < last()
                && !Objects.equals(frame.tick(), frames.apply(at + 1).tick());
        return ticked && rate != null && rate > 0 ? Duration.ofSeconds(1).dividedBy(rate) : Duration.ZERO;
    }

    /** Returns the number of the view to open on, in which the game has been set up and play is about to begin. */
    public int opening(Dialogue dialogue) {
        int at = 0;
        while (at < last() && dialogue.isSetup(frames.apply(at + 1).events())) {
            at++;
        }
        return at;
    }

    public RoomView view(int at) {
        Frame frame = frames.apply(at);
        boolean end = at == last();
        return new RoomView(
                room,
                new Update(
                        room.room(),
                        at,
                        0,
                        end ? List.of() : frame.toMove(),
                        null,
                        frame.view(),
                        frame.events(),
                        null,
                        end ? replay.result() : null,
                        null,
                        null,
                        null,
                        frame.tick(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null));
    }

    /** Says which move, tick, timer or change of players led to a view, if one did. */
    public Optional<String> caption(RoomView roomView) {
        int at = (int) roomView.update().seq();
        if (at > 0 && isRealTime()) {
            return Optional.of("Tick " + roomView.update().tick() + " of "
                    + frames.apply(last()).tick());
        }
        int moves = replay.moves().size();
        if (at == 0 || at > moves) {
            return Optional.empty();
        }
        Replay.Turn turn = replay.moves().get(at - 1);
        if (turn.seat() == Replay.Turn.NO_SEAT) {
            return Optional.of("Step " + at + " of " + moves + ": " + describe(turn.move(), roomView));
        }
        return Optional.of("Move " + at + " of " + moves + ": " + roomView.name(turn.seat()) + ", "
                + turn.move().kind() + (turn.left() == null ? "" : " [" + RoomText.time(turn.left()) + "]"));
    }

    private static String describe(Payload step, RoomView roomView) {
        SystemInput input = step.asOneOf(SystemInput.class);
        if (input instanceof SystemInput.Forfeited out) {
            return roomView.name(out.seat()) + " forfeits";
        } else if (input instanceof SystemInput.Joined) {
            return "a player joins";
        } else if (input instanceof SystemInput.Left) {
            return "a player leaves";
        }
        return input instanceof SystemInput.Timer ? "time runs out" : "a tick";
    }
}
