package dev.parlour.cli.alert;

import dev.parlour.client.ClientEvent;
import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Activity;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Works out from a connection's events when to ring and what the title should say, over all the player's games. */
final class PlayerAlerts {
    private record GameNeed(String game, Need need) {}

    private final LongSupplier clock;
    private final Runnable bell;
    private final Map<String, GameInfo> contests = new HashMap<>();
    private final Map<String, RoomAlerts> entered = new LinkedHashMap<>();

    /** The games that wait for the player, or have started, and that this client has not entered. */
    private final Map<String, Activity> elsewhere = new LinkedHashMap<>();

    private final Set<String> challengesSent = new HashSet<>();
    private List<Challenge> challenges = List.of();
    private String player = "";

    PlayerAlerts(LongSupplier clock, Runnable bell) {
        this.clock = clock;
        this.bell = bell;
    }

    void accept(ClientEvent event) {
        if (event instanceof ClientEvent.Received received) {
            accept(received.message());
        } else if (event instanceof ClientEvent.PlaceLost lost) {
            entered.remove(lost.room());
        }
    }

    private void accept(ServerMessage message) {
        if (message instanceof Welcome welcome) {
            onWelcome(welcome);
        } else if (message instanceof Room room) {
            onRoom(room);
        } else if (message instanceof ServerMessage.Update update) {
            pass(update.room(), update);
        } else if (message instanceof Activity activity) {
            onActivity(activity);
        } else if (message instanceof ServerMessage.Challenges open) {
            onChallenges(open);
        } else if (message instanceof ServerMessage.Queued) {
            forgetFinished();
        }
    }

    private void onWelcome(Welcome welcome) {
        if (!welcome.player().id().equals(player)) {
            player = welcome.player().id();
            entered.clear();
            challenges = List.of();
        }
        elsewhere.keySet().retainAll(welcome.rooms());
        welcome.games().stream().filter(game -> !game.dropIn()).forEach(game -> contests.put(game.id(), game));
    }

    private void onRoom(Room room) {
        String code = room.room();
        GameInfo game = contests.get(room.game());
        elsewhere.remove(code);
        forgetChallenge(code);
        if (game == null || room.seat() == null) {
            entered.remove(code);
        } else if (entered.containsKey(code)) {
            pass(code, room);
        } else if (room.status() != RoomStatus.OVER) {
            forgetFinished();
            entered.put(code, new RoomAlerts(room, !Boolean.TRUE.equals(game.realTime()), clock));
        }
    }

    private void pass(String code, ServerMessage message) {
        RoomAlerts room = entered.get(code);
        if (room != null && room.accept(message)) {
            bell.run();
        }
    }

    private void onActivity(Activity news) {
        String code = news.room();
        Activity before = elsewhere.remove(code);
        // Only a connection that is not in a room is sent its activity.
        entered.remove(code);
        if (news.seat() == null || news.status() != RoomStatus.WAITING) {
            forgetChallenge(code);
        }
        boolean ready = news.status() == RoomStatus.WAITING ? news.full() : news.status() == RoomStatus.PLAYING;
        if (ready
                && news.seat() != null
                && !Boolean.FALSE.equals(news.yourTurn())
                && contests.containsKey(news.game())) {
            elsewhere.put(code, news);
            if (before == null || before.status() != news.status() || needOf(before) != needOf(news)) {
                bell.run();
            }
        }
    }

    private static Need needOf(Activity news) {
        return Boolean.TRUE.equals(news.yourTurn()) ? Need.MOVE : Need.ARRIVE;
    }

    /** A new challenge has already rung, as the activity of its room. */
    private void onChallenges(ServerMessage.Challenges open) {
        // Whoever declines a challenge here is sent no activity that closes its room.
        Set<String> closed = new HashSet<>();
        challenges.forEach(each -> closed.add(each.room()));
        open.received().forEach(each -> closed.remove(each.room()));
        elsewhere.values().removeIf(news -> news.status() == RoomStatus.WAITING && closed.contains(news.room()));
        challenges = open.received();
        challengesSent.clear();
        open.sent().forEach(sent -> challengesSent.add(sent.room()));
    }

    private void forgetChallenge(String code) {
        challenges =
                challenges.stream().filter(each -> !each.room().equals(code)).toList();
    }

    private void forgetFinished() {
        entered.values().removeIf(RoomAlerts::isOver);
    }

    /** Rings for a clock that has run low since the last call. */
    void checkClocks() {
        for (RoomAlerts room : entered.values()) {
            if (room.takeLowTimeWarning()) {
                bell.run();
            }
        }
    }

    /** Names the game that needs the player most, if they have any, and what it needs. */
    Optional<String> headline() {
        return Stream.of(
                        entered.values().stream().map(room -> new GameNeed(room.game(), room.need())),
                        challenges.stream().map(each -> new GameNeed(each.game(), Need.ANSWER_CHALLENGE)),
                        elsewhere.values().stream()
                                .filter(news -> !isChallenge(news.room()))
                                .map(news -> new GameNeed(news.game(), needOf(news))))
                .flatMap(needs -> needs)
                .min(Comparator.comparing(GameNeed::need))
                .map(first -> first.need().in(titleOf(first.game())));
    }

    private boolean isChallenge(String code) {
        return challengesSent.contains(code)
                || challenges.stream().anyMatch(each -> each.room().equals(code));
    }

    private String titleOf(String game) {
        GameInfo info = contests.get(game);
        return info == null ? game : info.title();
    }
}
