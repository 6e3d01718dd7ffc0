package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.Dress;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Refusals;
import dev.parlour.cli.words.Times;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeLimits;
import java.util.Optional;

/** One room: it shares out the keys among the game, the chat and the actions. */
final class TablePage implements Page, Controls {

    private final Stage stage;
    private final GameInfo game;
    private final Dress dress;
    private final Tables tables;
    private final Sitting sitting;
    private final Surround surround;
    private final Verdict verdict;
    private final ChatPane chat = new ChatPane();
    private final Actions actions;
    private final GameKeys keys = new GameKeys();
    private GameScreen screen;

    /** The last thing said about the player's own keys and moves, which holds only until the turn changes. */
    private String remark = "";

    /** Whether the game has begun since the page was last drawn. */
    private boolean startUnseen;

    /** The code of the last rematch that has been asked for by following a finished room. */
    private String followed = "";

    TablePage(Stage stage, GameInfo game, Dress dress, ServerMessage.Room room, Tables tables) {
        this.stage = stage;
        this.game = game;
        this.dress = dress;
        this.tables = tables;
        sitting = new Sitting(room, stage::now);
        verdict = new Verdict(sitting, game);
        surround = new Surround(sitting, verdict, chat, stage.server());
        actions = new Actions(stage, game, sitting, chat, this);
        screen = dress.screen(this);
    }

    void hear(ServerMessage.Room room) {
        boolean offered = verdict.isDrawOffered();
        boolean drawPending =
                sitting.isInPlay() && !sitting.room().offers().draw().isEmpty();
        if (!room.room().equals(code())) {
            if (!sitting.isSeated()) {
                announce((sitting.scene() == null ? "" : standing() + " ") + "This is the rematch.");
            }
            screen = dress.screen(this);
            keys.clear();
        } else if (stage.connected()) {
            Wording.presences(sitting.room(), room).forEach(this::announce);
            if (drawPending
                    && room.status() == RoomStatus.PLAYING
                    && room.offers().draw().isEmpty()) {
                announce("No draw: the game goes on.");
            }
        }
        sitting.hear(room);
        if (!offered && verdict.isDrawOffered() && !isShown()) {
            announce(Wording.name(room, room.offers().draw().get(0)) + " offers a draw.");
        }
    }

    void hear(ServerMessage.Update update) {
        boolean first = sitting.scene() == null;
        boolean couldMove = sitting.mayMove();
        sitting.hear(update);
        Scene scene = new Scene(sitting.room(), update);
        if (couldMove != scene.mayMove() || sitting.isOver()) {
            stage.retract(remark);
        }
        if (!couldMove && scene.mayMove()) {
            keys.requireFreshPress();
        }
        screen.hear(scene);
        catchUp();
        if (game.dropIn()) {
            return;
        }
        startUnseen |= first;
        if (!isShown() && (first || scene.mayMove() || sitting.isOver())) {
            announce(standing());
        } else if (first && sitting.isInPlay()) {
            stateLimits(sitting.room());
        }
    }

    /** Limits matter where they are short, which is in a game between people who are both at their screens. */
    private void stateLimits(ServerMessage.Room room) {
        TimeLimits limits = room.limits();
        if (limits != null && limits.away() != null) {
            stage.say(Wording.label(Times.clock(room.clock())) + ". " + Times.limits(limits));
        }
    }

    void hear(ServerMessage.Chat line) {
        if (chat.isMuted()) {
            return;
        }
        chat.hear(line);
        if (!isShown() || (!chat.isOpen() && surround.hasBanner(screen))) {
            stage.say(ChatPane.words(line));
        }
    }

    void hear(ServerMessage.ChatLog log) {
        if (!chat.isMuted()) {
            chat.replace(log.lines());
        }
    }

    /** Gives the code of the game that followed this one, the first time that it is asked. */
    Optional<String> takeRematchToFollow() {
        Optional<String> next = Optional.ofNullable(sitting.room().rematch()).filter(code -> !code.equals(followed));
        followed = next.orElse(followed);
        return next;
    }

    void declined(String sentence) {
        sitting.setDeclined(true);
        announce(sentence);
    }

    void goOffline() {
        sitting.goOffline();
    }

    /** Says news of the room, and of which game it is if the player is looking at something else. */
    private void announce(String news) {
        stage.say(stage.isOpen(this) ? news : game.title() + ": " + news);
    }

    private boolean isShown() {
        return stage.top().equals(this);
    }

    /** Says why the player, who is looking at something else, is needed here. */
    Optional<Call> call() {
        // In the room's own menus the player knows of the turn and of offers, and may be answering one.
        boolean elsewhere = !stage.isOpen(this);
        String why;
        if (isShown() || game.dropIn()) {
            return Optional.empty();
        } else if (startUnseen && sitting.isInPlay()) {
            why = " has started";
        } else if (elsewhere && (verdict.isDrawOffered() || verdict.isRematchOffered())) {
            why = sitting.isOver() ? ": a rematch?" : ": a draw?";
        } else if (elsewhere && sitting.mayMove()) {
            why = ": your move";
        } else {
            return Optional.empty();
        }
        return Optional.of(new Call(code(), game.title() + why));
    }

    String code() {
        return sitting.room().room();
    }

    GameInfo game() {
        return game;
    }

    boolean isUnfinished() {
        return sitting.isUnfinished();
    }

    String standing() {
        return verdict.standing();
    }

    @Override
    public String title() {
        return game.title() + " · " + code();
    }

    @Override
    public void draw(Canvas canvas) {
        startUnseen = false;
        surround.draw(canvas, screen);
    }

    @Override
    public void press(Key key) {
        press(new Keystroke(key, false));
    }

    @Override
    public void press(Keystroke stroke) {
        if (pressAround(stroke.key())) {
            keys.requireFreshPress();
            return;
        }
        // A quick player is ahead of the server's answer. One who drums on a frozen screen means nothing by it.
        boolean waiting = keys.isMoving() || sitting.isArriving();
        if (waiting ? stage.connected() : sitting.scene() != null) {
            keys.add(stroke);
            catchUp();
        }
    }

    /** Acts on a key that is not the game's, and says whether this was one. */
    private boolean pressAround(Key key) {
        boolean free = !screen.typing();
        if (key == Key.Named.TAB) {
            chat.toggle();
        } else if (chat.isOpen()) {
            chat.press(key).ifPresent(this::speak);
        } else if (key.is('/') && free) {
            actions.offer(screen);
        } else if (key.is('?') && free) {
            actions.help(screen);
        } else if (key.is('r') && offersRematch()) {
            actions.rematch();
        } else {
            return false;
        }
        return true;
    }

    private void speak(String text) {
        stage.ask(new ClientMessage.Chat(code(), text), answer -> {}, why -> {
            chat.restore(text);
            refused(why);
        });
    }

    private boolean offersRematch() {
        return sitting.allowsRematch()
                && !sitting.isAmong(sitting.room().offers().rematch())
                && !game.dropIn()
                && !screen.telling();
    }

    @Override
    public boolean cancel() {
        if (chat.close()) {
            return true;
        }
        Optional<Scene> midway = midway();
        midway.ifPresent(screen::cancel);
        return midway.isPresent();
    }

    private Optional<Scene> midway() {
        return Optional.ofNullable(sitting.scene()).filter(screen::midway);
    }

    @Override
    public String hints() {
        Scene scene = sitting.scene();
        if (chat.isOpen()) {
            return "Enter: send · ↑↓: scroll";
        }
        String own = offersRematch() ? "R: play again" : scene == null ? "" : screen.hints(scene);
        return (own.isEmpty() ? "" : own + " · ") + (screen.typing() ? "Tab: chat" : "Tab: chat · /: more · ?: help");
    }

    @Override
    public String escapeHint() {
        return chat.isOpen() ? "Esc: close" : midway().isPresent() ? "Esc: back" : "Esc: menu";
    }

    @Override
    public void closed() {
        if (sitting.isInPlay()) {
            stage.say("Your game goes on. The first menu leads back to it.");
        } else if (sitting.isUnfinished()) {
            stage.say("The room stays open, and you will be told when its game starts.");
        } else {
            tables.leave(this);
        }
    }

    @Override
    public void move(Payload move) {
        keys.moveSent();
        stage.ask(new ClientMessage.Move(code(), move, null), answer -> moved(), why -> {
            keys.clear();
            moved();
            refused(why);
        });
    }

    private void moved() {
        keys.moveAnswered();
        catchUp();
    }

    private void catchUp() {
        Scene scene = sitting.scene();
        if (scene != null) {
            keys.deliver(screen, scene);
        }
    }

    void refused(ClientException why) {
        say(Refusals.of(why));
    }

    @Override
    public void say(String news) {
        remark = news;
        stage.say(news);
    }

    @Override
    public long now() {
        return stage.now();
    }

    @Override
    public void leave() {
        tables.leave(this);
    }

    @Override
    public void startAnother() {
        leave();
        tables.setUpAnother(game);
    }
}
