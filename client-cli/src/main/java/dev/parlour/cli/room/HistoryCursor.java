package dev.parlour.cli.room;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Frame;
import dev.parlour.protocol.ServerMessage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place among a game's earlier positions, at first the one before the present. It keeps the frames that the server
 * has sent, and says which to ask for.
 */
public final class HistoryCursor {
    private static final int PAGE = 40;

    private final Map<Integer, Frame> frames = new HashMap<>();

    /** The number of the present position, once the server has told it. */
    private @Nullable Integer last;

    /** Whether the game has moved on since {@link #last} was told. */
    private boolean outdated;

    /** The position's number or, while negative, how far it is before a present that is not yet known. */
    private int at = -1;

    public void step(int by) {
        if (at >= 0) {
            goTo((int) Math.min(Integer.MAX_VALUE, (long) at + by));
        } else {
            at = at + by < 0 ? at + by : Integer.MAX_VALUE;
        }
    }

    /** Goes to the position after this many moves. */
    public void goTo(int number) {
        at = Math.max(0, number);
    }

    /** Notes that the game has gone on. After a takeback, make a new cursor instead. */
    public void gameMoved() {
        outdated = true;
    }

    /** Returns whether the cursor has come to the game as it stands. */
    public boolean isAtPresent() {
        return at == Integer.MAX_VALUE || (last != null && !outdated && at >= last);
    }

    /** Returns the request for what is needed to show this position, or to count the moves, if anything is. */
    public Optional<ClientMessage.History> missing(String room) {
        if (isAtPresent()) {
            return Optional.empty();
        }
        if (last == null || outdated) {
            return Optional.of(new ClientMessage.History(room, null, last == null ? PAGE : 1));
        }
        if (frames.containsKey(at)) {
            return Optional.empty();
        }
        // The server may send fewer than are asked for, so each request begins at a frame that is still missing.
        int from = Math.max(0, at - (PAGE / 2));
        while (frames.containsKey(from)) {
            from++;
        }
        return Optional.of(new ClientMessage.History(room, from, PAGE));
    }

    public void accept(ServerMessage.History page) {
        for (int index = 0; index < page.frames().size(); index++) {
            frames.put(page.from() + index, page.frames().get(index));
        }
        last = page.total() - 1;
        outdated = false;
        if (at < 0) {
            goTo(last + at);
        }
    }

    /** Returns the position once its frame has arrived. Its {@code seq} is its number. */
    public Optional<RoomView> view(ServerMessage.Room room) {
        return Optional.ofNullable(frames.get(at))
                .map(frame -> new ServerMessage.Update(
                        room.room(), at, 0, frame.toMove(), frame.clocks(), frame.view(), frame.events(), null, null))
                .map(update -> new RoomView(room, update, true));
    }

    /** Says which position this is. */
    public String caption() {
        if (last == null) {
            return "Looking back";
        }
        return at == 0 ? "Looking back at the start" : "Looking back at move " + at + " of " + last;
    }
}
