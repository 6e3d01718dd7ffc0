package dev.parlour.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.match.Events;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Frame;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes one page of a game's positions from its journal, as one person was shown them. It reads the journal twice: first
 * to find the steps that no takeback has undone, and then to play them.
 */
public final class HistoryFold {
    /** A page ends with the frame that takes it to this size. */
    static final int PAGE_BYTES = 256 << 10;

    /** A time at which to read the clocks, so that the turn which has just begun has cost nothing. */
    private static final long BEFORE_THE_TURN = Long.MIN_VALUE / 2;

    /** A journal's entries after the first. They can be read again, and there may be more of them by then. */
    @FunctionalInterface
    public interface Entries {
        void forEach(Consumer<JournalEntry> reader);
    }

    private record Sized(Frame frame, int bytes) {}

    private final RoomState state;
    private final @Nullable String playerId;
    private final @Nullable Integer wantedFrom;
    private final int size;

    /** For each frame after the start, the index of the entry that led to it. */
    private final List<Integer> steps = new ArrayList<>();

    private final Deque<Sized> page = new ArrayDeque<>();
    private long pageBytes;
    private int entries;
    private int folded;
    private int from;

    /** How many frames the fold has passed, and what led to the last of them. */
    private int reached;

    private List<? extends Record> events = List.of();

    /**
     * Prepares a page of up to {@code size} frames.
     *
     * @param playerId null for a watcher
     * @param from null for the last page
     */
    public HistoryFold(
            Rules rules, JournalEntry.Opened opened, @Nullable String playerId, @Nullable Integer from, int size) {
        this.state = new RoomState(rules, opened);
        this.playerId = playerId;
        this.wantedFrom = from;
        this.size = size;
    }

    /**
     * Makes the page. A fold makes only one.
     *
     * @throws Refusal if the game has no turns, or has not started
     */
    public ServerMessage.History page(String room, Entries journal) {
        if (!state.policy().isContest() || state.rules().ticks()) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    state.rules().info().title() + " is not played in turns, so it has no history to look back on.");
        }
        journal.forEach(this::index);
        int total = steps.size() + 1;
        from = wantedFrom == null ? Math.max(0, total - size) : Math.min(wantedFrom, total);
        journal.forEach(this::fold);
        if (!state.started()) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN, "The game has not started, so it has no history.");
        }
        if (reached == total) {
            addFrame(); // The present comes last, so that it shows an end that was no move, such as a resignation.
        }
        return new ServerMessage.History(
                room, from, total, page.stream().map(Sized::frame).toList());
    }

    private void index(JournalEntry entry) {
        if (entry instanceof JournalEntry.Moved || entry instanceof JournalEntry.Applied) {
            steps.add(entries);
        } else if (entry instanceof JournalEntry.TakenBack back) {
            steps.subList(steps.size() - back.steps(), steps.size()).clear();
        }
        entries++;
    }

    private void fold(JournalEntry entry) {
        int index = folded++;
        if (index >= entries || (state.started() && isFull())) {
            return;
        }
        List<? extends Record> made = state.apply(entry);
        boolean makesFrame =
                reached == 0 ? state.started() : reached <= steps.size() && steps.get(reached - 1) == index;
        if (makesFrame) {
            reached++;
            events = made;
            if (reached <= steps.size()) {
                addFrame();
            }
        }
    }

    private boolean isFull() {
        return wantedFrom != null && (page.size() == size || pageBytes >= PAGE_BYTES);
    }

    private void addFrame() {
        if (reached <= from) {
            return;
        }
        Integer seat = seat();
        Clocks clocks = state.clocks();
        Frame frame = new Frame(
                SeatView.view(state, seat),
                SeatView.toMove(state, seat),
                Events.visibleTo(seat, events),
                clocks == null ? null : clocks.read(BEFORE_THE_TURN));
        Sized sized = new Sized(frame, Codec.write(frame).getBytes(UTF_8).length);
        page.add(sized);
        pageBytes += sized.bytes();
        // The last page must reach the present, so it is its start that gives way.
        while (wantedFrom == null && pageBytes - page.element().bytes() >= PAGE_BYTES) {
            pageBytes -= page.remove().bytes();
            from++;
        }
    }

    /** Gives the player's seat at this point of the game. One who has resigned it to a stand-in only watches. */
    private @Nullable Integer seat() {
        OptionalInt own = playerId == null ? OptionalInt.empty() : state.seats().of(playerId);
        if (own.isEmpty()) {
            return null;
        }
        int seat = own.getAsInt();
        return state.hasStandIn(seat) && Result.RESIGNED.equals(state.seats().get(seat).forfeited) ? null : seat;
    }
}
