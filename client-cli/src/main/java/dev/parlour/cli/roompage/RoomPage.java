package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.dialogue.PremoveSlot;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.TakebackText;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The page of one room. It routes each key to the game, the chat or the room's menu. */
final class RoomPage implements Page, GameControls {

    private final PageContext context;
    private final GameInfo game;

    private final OpenRooms rooms;
    private final RoomTracker tracker;
    private final WaitingTable table;
    private final RoomLayout layout;
    private final RoomStatusText status;
    private final ChatPane chat = new ChatPane();
    private final RoomActions actions;
    private final RoomAnnouncer announcer;
    private final GameKeys keys;
    private final PremoveSlot premoves = new PremoveSlot(this::say);
    private GameScreen screen;
    private @Nullable LookBackPage past;
    private long inputsSent;

    /** The last message about the player's own keys or moves. It is taken down when the turn changes. */
    private String remark = "";

    RoomPage(PageContext context, GameInfo game, ServerMessage.Room room, OpenRooms rooms) {
        this.context = context;
        this.game = game;

        this.rooms = rooms;
        tracker = new RoomTracker(context::now);
        tracker.accept(room);
        keys = new GameKeys(isRealTime());
        status = new RoomStatusText(tracker, game);
        announcer = new RoomAnnouncer(context, this, game, tracker, status);
        table = new WaitingTable(context, game, tracker, this);
        layout = new RoomLayout(tracker, game, chat, table, context.server());
        actions = new RoomActions(context, game, tracker, chat, this);
        screen = rooms.gameUi(game.id()).screen(this);
    }

    void accept(ServerMessage.Room room) {
        if (!room.room().equals(tracker.code())) {
            screen = rooms.gameUi(game.id()).screen(this);
            keys.clear();
            Optional.ofNullable(past).ifPresent(LookBackPage::leave);
        }
        announcer.accept(room);
    }

    void accept(ServerMessage.Update update) {
        boolean first = tracker.view() == null;
        boolean hadPremove = premoves.pending().isPresent();
        boolean couldMove = tracker.mayMove();
        tracker.accept(update);
        RoomView roomView = new RoomView(tracker.room(), update);
        if (couldMove != roomView.mayMove() || tracker.isOver()) {
            context.retract(remark);
        }
        if (!couldMove && roomView.mayMove()) {
            keys.requireFreshPress();
        }
        premoves.takeDue(roomView).ifPresent(due -> send(due.move(), update.turn(), why -> premoves.refused(due, why)));
        screen.update(roomView);
        Optional.ofNullable(past).ifPresent(page -> page.accept(update));
        deliverKeys();
        if (game.dropIn()) {
            return;
        }
        // Numbers go on from those of any earlier connection, whose last the room still reports.
        inputsSent = Math.max(inputsSent, Objects.requireNonNullElse(update.ack(), 0L));
        if (update.undone() != null) {
            keys.clear();
            // There is one line for messages, so the remark that the premove is dropped has to share it.
            announcer.announce(TakebackText.undone(update.undone()) + (hadPremove ? " " + remark : ""));
        } else {
            announcer.updated(update, first, roomView.mayMove() && !roomView.ticks() && !keys.isMoving());
        }
    }

    void accept(ServerMessage.Chat line) {
        if (chat.isMuted()) {
            return;
        }
        chat.add(line);
        if (!announcer.isShown() || (!chat.isOpen() && layout.hasBanner(screen))) {
            context.say(ChatPane.format(line));
        }
    }

    void accept(ServerMessage.ChatLog log) {
        if (!chat.isMuted()) {
            chat.replace(log.lines());
        }
    }

    /** The banner tells of a stall for as long as it lasts. */
    void stalled(ServerMessage.Notice notice) {
        tracker.accept(notice);
        if (!announcer.isShown()) {
            announcer.announce(notice.message());
        }
    }

    boolean isRealTime() {
        return Boolean.TRUE.equals(game.realTime());
    }

    void declined(String sentence) {
        tracker.setDeclined(true);
        announcer.announce(sentence);
    }

    Optional<GameAlert> alert() {
        return announcer.alert();
    }

    RoomTracker tracker() {
        return tracker;
    }

    GameInfo game() {
        return game;
    }

    String summary() {
        return status.summary();
    }

    @Override
    public String title() {
        String tournament = tracker.room().tournament();
        return game.title() + " · " + tracker.code()
                + (tournament == null ? "" : " · " + rooms.tournaments().title(tournament));
    }

    @Override
    public void draw(Canvas canvas) {
        announcer.seen();
        layout.draw(canvas, screen);
    }

    @Override
    public void press(Key key) {
        press(new Keystroke(key, false));
    }

    @Override
    public void press(Keystroke stroke) {
        if (pressRoomKey(stroke.key())) {
            keys.requireFreshPress();
            return;
        }
        if (table.isShown()) {
            table.press(stroke);
            return;
        }
        // Keys typed ahead of the server's answer are queued, but not while the connection is lost.
        boolean waiting = keys.isMoving() || tracker.isArriving();
        if (waiting ? context.connected() : tracker.view() != null) {
            keys.add(stroke);
            deliverKeys();
        }
    }

    /** Acts on a key that is not the game's, and returns whether this was one. */
    private boolean pressRoomKey(Key key) {
        boolean free = !screen.isTyping();
        if (key instanceof Key.Click) {
            chat.close();
        }
        if (key == Key.Named.TAB) {
            chat.toggle();
        } else if (chat.isOpen()) {
            chat.press(key).ifPresent(this::sendChat);
        } else if (key.is('/') && free) {
            actions.offer(screen);
        } else if (key.is('?') && free) {
            actions.help(screen);
        } else if (LookBackPage.isBack(key) && free && canLookBack()) {
            lookBack();
        } else if (key.is('r') && offersRematch()) {
            actions.rematch();
        } else {
            return false;
        }
        return true;
    }

    boolean canLookBack() {
        RoomView roomView = tracker.view();
        return roomView != null && !roomView.ticks() && !game.dropIn();
    }

    void lookBack() {
        context.backTo(this);
        past = new LookBackPage(context, title(), tracker, layout, rooms.gameUi(game.id()));
        context.open(past);
    }

    private void sendChat(String text) {
        context.ask(new ClientMessage.Chat(tracker.code(), text), answer -> {}, why -> {
            chat.restore(text);
            refused(why);
        });
    }

    private boolean offersRematch() {
        return tracker.allowsRematch() && !tracker.hasOfferedRematch() && !game.dropIn() && !screen.isAnimating();
    }

    @Override
    public boolean cancel() {
        if (chat.close()) {
            return true;
        }
        Optional<RoomView> midway = midway();
        midway.ifPresent(screen::cancel);
        return midway.isPresent();
    }

    private Optional<RoomView> midway() {
        return Optional.ofNullable(tracker.view()).filter(screen::canCancel);
    }

    @Override
    public String hints() {
        RoomView roomView = tracker.view();
        if (chat.isOpen()) {
            return "Enter: send · ↑↓: scroll";
        }
        String waiting = table.isShown() ? table.hints() : "";
        String own = offersRematch() ? "R: play again" : roomView == null ? waiting : screen.hints(roomView);
        return (own.isEmpty() ? "" : own + " · ") + (screen.isTyping() ? "Tab: chat" : "Tab: chat · /: more · ?: help");
    }

    @Override
    public String escapeHint() {
        String out = tracker.isTournamentGame() ? "Esc: standings" : "Esc: menu";
        return chat.isOpen() ? "Esc: close" : midway().isPresent() ? "Esc: back" : out;
    }

    @Override
    public void closed() {
        if (!rooms.has(tracker.code())) {
            return; // The player has left the room, or lost it.
        }
        if (tracker.isInPlay()) {
            context.say("Your game goes on. "
                    + (tracker.isTournamentGame() ? "Press G to go back to it." : "The first menu leads back to it."));
        } else if (tracker.isUnfinished()) {
            context.say("The room stays open, and you will be told when its game starts.");
        } else {
            rooms.leave(this);
        }
    }

    @Override
    public void move(Payload move) {
        send(move, null, this::say);
    }

    private void send(Payload move, @Nullable Integer turn, Consumer<String> refused) {
        keys.moveSent();
        context.ask(new ClientMessage.Move(tracker.code(), move, turn), answer -> moved(), why -> {
            keys.clear();
            moved();
            refused.accept(ErrorText.of(why));
        });
    }

    @Override
    public Optional<PremoveSlot> premoves() {
        return tracker.isInPlay() ? Optional.of(premoves) : Optional.empty();
    }

    @Override
    public long input(Payload input) {
        context.input(new ClientMessage.Input(tracker.code(), input, ++inputsSent));
        return inputsSent;
    }

    /** What is typed in a real-time game is an input. */
    @Override
    public void submit(ParsedLine line) {
        if (isRealTime() && line instanceof ParsedLine.Move typed) {
            input(typed.move());
        } else {
            GameControls.super.submit(line);
        }
    }

    private void moved() {
        keys.moveAnswered();
        deliverKeys();
    }

    private void deliverKeys() {
        RoomView roomView = tracker.view();
        if (roomView != null) {
            keys.deliver(screen, roomView);
        }
    }

    void refused(ClientException why) {
        say(ErrorText.of(why));
    }

    @Override
    public void say(String news) {
        remark = news;
        context.say(news);
    }

    @Override
    public long now() {
        return context.now();
    }

    @Override
    public @Nullable Long timerIn() {
        return tracker.timerIn();
    }

    @Override
    public void leave() {
        rooms.leave(this);
    }

    @Override
    public void startAnother() {
        leave();
        rooms.setUpAnother(game);
    }
}
