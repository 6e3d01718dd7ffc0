package dev.parlour.cli.challenge;

import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Activity;
import dev.parlour.protocol.ServerMessage.Challenges;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * The player's challenges, as the server last listed them. To the rest of the client a challenge looks like any game
 * that waits for the player, so news of such games passes through here. Any thread may call it.
 */
public final class OpenChallenges {
    private static final Challenges NONE = new Challenges(List.of(), List.of(), List.of(), false);

    /** Asks the server for the list, and passes on its answer, or nothing if it refuses. */
    public interface Source {
        void ask(Consumer<Optional<ServerMessage>> answered);
    }

    private enum State {
        OPEN,
        ACCEPTED,
        CLOSED
    }

    private final Source source;
    private final Consumer<Challenge> arrived;
    private final Consumer<Challenge> withdrawn;
    private final Map<String, State> byRoom = new ConcurrentHashMap<>();
    private final AtomicInteger unanswered = new AtomicInteger();
    private volatile Challenges listed = NONE;

    /** Tells {@code arrived} of each challenge once, and {@code withdrawn} of one that closes unanswered. */
    public OpenChallenges(Source source, Consumer<Challenge> arrived, Consumer<Challenge> withdrawn) {
        this.source = source;
        this.arrived = arrived;
        this.withdrawn = withdrawn;
    }

    public Challenges listed() {
        return listed;
    }

    /** Returns the challenges that wait for this player's answer, oldest first. */
    public List<Challenge> received() {
        return listed.received().stream()
                .filter(challenge -> byRoom.get(challenge.room()) == State.OPEN)
                .toList();
    }

    public Optional<Challenge> received(String room) {
        return received().stream().filter(each -> each.room().equals(room)).findFirst();
    }

    /** Fetches the list, and then runs a step, whether or not the server gave one. */
    public void refresh(Runnable then) {
        unanswered.incrementAndGet();
        source.ask(answer -> {
            answer.ifPresent(this::update);
            unanswered.decrementAndGet();
            then.run();
        });
    }

    /** Takes the list from an answer that holds one. */
    public synchronized void update(ServerMessage answer) {
        if (!(answer instanceof Challenges now)) {
            return;
        }
        List<Challenge> before = received();
        listed = now;
        for (Challenge old : before) {
            if (received(old.room()).isEmpty()) {
                closed(old.room());
                withdrawn.accept(old);
            }
        }
        for (Challenge challenge : now.received()) {
            if (byRoom.putIfAbsent(challenge.room(), State.OPEN) == null) {
                arrived.accept(challenge);
            }
        }
    }

    /** Passes news on, in order, unless it is of a challenge that has not become a game. */
    public void filter(Activity news, Consumer<Activity> passOn) {
        Runnable decide = () -> {
            if (news.status() == RoomStatus.PLAYING) {
                accepted(news.room());
            }
            if (byRoom.getOrDefault(news.room(), State.ACCEPTED) == State.ACCEPTED) {
                passOn.accept(news);
            }
        };
        boolean mayBeNew = news.status() == RoomStatus.WAITING && news.full();
        if (mayBeNew || byRoom.get(news.room()) == State.OPEN || unanswered.get() > 0) {
            refresh(decide);
        } else {
            decide.run();
        }
    }

    /** Notes that the player has taken their seat in a room, which from then on is a game like any other. */
    public void accepted(String room) {
        byRoom.replace(room, State.ACCEPTED);
    }

    /** Notes that a challenge has been turned down, so that its end is no news. */
    public void closed(String room) {
        byRoom.put(room, State.CLOSED);
    }

    /** Undoes {@link #closed} after the server has refused to close the challenge. */
    public void stillOpen(String room) {
        byRoom.put(room, State.OPEN);
    }

    /** Forgets everything, as when another player logs in. */
    public synchronized void clear() {
        listed = NONE;
        byRoom.clear();
    }
}
