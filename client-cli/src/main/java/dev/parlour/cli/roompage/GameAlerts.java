package dev.parlour.cli.roompage;

import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Activity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The player's games that need them and that this client has not entered. */
final class GameAlerts {
    private static final String WAITS = " waits for you";
    private static final String YOUR_MOVE = ": your move";

    private final PageContext context;
    private final Predicate<String> entered;
    private final Map<String, GameAlert> byRoom = new LinkedHashMap<>();
    private String player = "";

    GameAlerts(PageContext context, Predicate<String> entered) {
        this.context = context;
        this.entered = entered;
    }

    Optional<GameAlert> first() {
        forgetIfAnotherPlayer();
        return byRoom.values().stream().findFirst();
    }

    /** After a login or a logout, the previous player's alerts are dropped. */
    private void forgetIfAnotherPlayer() {
        String now = context.welcome().player().id();
        if (!now.equals(player)) {
            player = now;
            byRoom.clear();
        }
    }

    void remove(String room) {
        byRoom.remove(room);
    }

    void onActivity(Activity news) {
        forgetIfAnotherPlayer();
        remove(news.room());
        Optional<String> title = title(news.game()).filter(any -> !entered.test(news.room()));
        title.map(name -> RoomText.activity(news, name))
                .filter(sentence -> !sentence.isEmpty())
                .ifPresent(context::say);
        boolean turnPassed = Boolean.FALSE.equals(news.yourTurn());
        if (news.seat() != null && news.full() && news.status() != RoomStatus.OVER && !turnPassed) {
            String what = news.status() == RoomStatus.WAITING ? WAITS : " has started";
            title.ifPresent(name -> put(news.room(), name + (news.yourTurn() == null ? what : YOUR_MOVE)));
        }
    }

    /** Fetches the state of the player's rooms, which may have changed while there was no connection. */
    void lookUp() {
        forgetIfAnotherPlayer();
        byRoom.clear();
        String asker = player;
        List<String> codes =
                context.welcome().rooms().stream().filter(entered.negate()).toList();
        List<String> turns = Objects.requireNonNullElse(context.welcome().turns(), List.of());
        if (!codes.isEmpty()) {
            context.fetch(api -> api.listings(codes), rooms -> {
                if (context.welcome().player().id().equals(asker)) {
                    rooms.stream().filter(this::keepsSomeoneWaiting).forEach(room -> add(room, WAITS));
                    rooms.stream()
                            .filter(room -> turns.contains(room.room()) && !entered.test(room.room()))
                            .forEach(room -> add(room, YOUR_MOVE));
                }
            });
        }
    }

    /** Once a game has started, a bot does not mind waiting, and nor does an opponent by correspondence. */
    private boolean keepsSomeoneWaiting(Listing room) {
        long people = room.players().stream()
                .filter(player -> player != null && player.level() == null)
                .count();
        boolean live = people > 1 && !RoomTracker.isCorrespondence(room.clock());
        return !entered.test(room.room())
                && room.players().stream().allMatch(Objects::nonNull)
                && (room.status() == RoomStatus.WAITING || (room.status() == RoomStatus.PLAYING && live));
    }

    private void add(Listing room, String what) {
        title(room.game()).ifPresent(name -> put(room.room(), name + what));
    }

    private void put(String room, String text) {
        byRoom.put(room, new GameAlert(room, text));
    }

    /** Returns a game's title, or nothing for a shared world, which never raises an alert. */
    private Optional<String> title(String game) {
        return RoomText.game(context.welcome(), game)
                .filter(info -> !info.dropIn())
                .map(GameInfo::title);
    }
}
