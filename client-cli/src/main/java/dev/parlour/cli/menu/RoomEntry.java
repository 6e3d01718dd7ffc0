package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.QuestionPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.ReplayViews;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.RoomStatus;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Enters an existing room to play or watch, or opens its replay. */
final class RoomEntry {

    private final PageContext context;
    private final OpenRooms rooms;

    RoomEntry(PageContext context, OpenRooms rooms) {
        this.context = context;
        this.rooms = rooms;
    }

    /** Goes back to one of the player's rooms. A challenge is shown first, since joining would accept it. */
    void resume(String code, Page home) {
        if (!rooms.challenges().show(code)) {
            enter(new ClientMessage.Join(code), home);
        }
    }

    void askForCode(String title, Function<String, ClientMessage> request, Page home) {
        context.open(new QuestionPage(title, "What is the room's code or link?", typed -> {
            if (!typed.isEmpty()) {
                follow(typed, request, home);
            }
        }));
    }

    /** A link's purpose is obeyed, so that a link for watching never takes a seat. */
    private void follow(String codeOrLink, Function<String, ClientMessage> request, Page home) {
        ServerAddress link;
        try {
            Optional<TournamentAddress> tournament = TournamentAddress.ofLink(codeOrLink);
            if (tournament.isPresent()) {
                rooms.tournaments().show(tournament.get().code(), home);
                return;
            }
            link = context.server().resolve(codeOrLink);
        } catch (IllegalArgumentException e) {
            context.say("That is neither a room's code nor its link.");
            return;
        }
        String code = Objects.requireNonNull(link.room());
        switch (link.purpose()) {
            case JOIN -> enter(request.apply(code), home);
            case WATCH -> enter(new ClientMessage.Watch(code), home);
            case REPLAY -> replay(code);
        }
    }

    /** Enters a room. If it has no free seat, offers to watch it or see its replay. */
    void enter(ClientMessage request, Page home) {
        rooms.enter(request, home, why -> {
            boolean noSeat = why.refusal()
                    .filter(refusal -> refusal.code() == ErrorCode.ROOM_FULL || refusal.code() == ErrorCode.GAME_OVER)
                    .isPresent();
            if (noSeat && request instanceof ClientMessage.Join join) {
                context.fetch(
                        api -> api.listings(List.of(join.room())),
                        found -> found.stream()
                                .findAny()
                                .ifPresentOrElse(
                                        room -> offerInstead(room, ErrorText.noSeat(why), home),
                                        () -> context.sayRefusal(why)));
            } else {
                context.sayRefusal(why);
            }
        });
    }

    private void offerInstead(Listing room, String noSeat, Page home) {
        boolean over = room.status() == RoomStatus.OVER;
        Runnable watch = () -> enter(new ClientMessage.Watch(room.room()), home);
        Item back = new Item("Back", context::back);
        context.open(new MenuPage(
                RoomText.title(context.welcome(), room.game()) + " · " + room.room(),
                over ? "That game is over." : noSeat,
                over
                        ? List.of(
                                new Item("See its replay", () -> replay(room.room())),
                                new Item("Look in", "If a rematch followed, you watch the newest game.", watch),
                                back)
                        : List.of(new Item("Watch the game", watch), back)));
    }

    void replay(String code) {
        Page from = context.top();
        context.<Runnable>fetch(
                api -> {
                    try {
                        ReplayViews views = ReplayViews.of(api.replay(code), Catalog.installed(), api);
                        return () -> show(views, from);
                    } catch (BadReplayException e) {
                        return () -> context.say("This game cannot be shown. " + e.getMessage());
                    }
                },
                Runnable::run);
    }

    /** Shows the replay, unless the player has gone to another page while it loaded. */
    private void show(ReplayViews views, Page from) {
        String game = views.room().game();
        if (context.top().equals(from)) {
            context.open(new ReplayPage(context, RoomText.title(context.welcome(), game), rooms.gameUi(game), views));
        }
    }
}
