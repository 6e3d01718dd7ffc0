package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.Dress;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** One room: it shares out the keys among the game, the chat and the actions. */
final class TablePage implements Page, Controls {

    private static final int MOST_KEYS_AHEAD = 200;

    private final Stage stage;
    private final GameInfo game;
    private final Dress dress;
    private final Tables tables;
    private final Sitting sitting;
    private final Surround surround;
    private final Verdict verdict;
    private final ChatPane chat = new ChatPane();
    private final Actions actions;
    private final Queue<Key> keysAhead = new ArrayDeque<>();
    private GameScreen screen;
    private boolean moving;

    TablePage(Stage stage, GameInfo game, Dress dress, ServerMessage.Room room, Tables tables) {
        this.stage = stage;
        this.game = game;
        this.dress = dress;
        this.tables = tables;
        sitting = new Sitting(room);
        verdict = new Verdict(sitting, game);
        surround = new Surround(sitting, verdict, chat, stage.server());
        actions = new Actions(stage, game, sitting, chat, this);
        screen = dress.screen(this);
    }

    void hear(ServerMessage.Room room) {
        if (!room.room().equals(code())) {
            screen = dress.screen(this);
        } else if (stage.connected()) {
            Wording.presences(sitting.room(), room).forEach(stage::say);
            if (sitting.isInPlay()
                    && room.status() == RoomStatus.PLAYING
                    && !sitting.room().offers().draw().isEmpty()
                    && room.offers().draw().isEmpty()) {
                stage.say("No draw: the game goes on.");
            }
        }
        sitting.hear(room);
    }

    void hear(ServerMessage.Update update) {
        sitting.hear(update, stage.now());
        Scene scene = new Scene(sitting.room(), update);
        screen.hear(scene);
        catchUp();
        if (!stage.top().equals(this) && !game.dropIn() && (scene.mayMove() || sitting.isOver())) {
            stage.say(game.title() + ": " + standing());
        }
    }

    void hear(ServerMessage.Chat line) {
        if (chat.isMuted()) {
            return;
        }
        chat.hear(line);
        if (!stage.top().equals(this) || (!chat.isOpen() && surround.hasBanner(screen))) {
            stage.say(line.from() + ": " + line.text());
        }
    }

    String code() {
        return sitting.room().room();
    }

    GameInfo game() {
        return game;
    }

    boolean isInPlay() {
        return sitting.isInPlay();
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
        if (stage.connected()) {
            sitting.runClocks(stage.now());
        }
        surround.draw(canvas, screen);
        chat.drawBox(canvas);
    }

    @Override
    public void press(Key key) {
        Scene scene = sitting.scene();
        boolean free = !screen.typing();
        if (key == Key.Named.TAB) {
            chat.toggle();
        } else if (chat.isOpen()) {
            chat.press(key).ifPresent(text -> stage.tell(new ClientMessage.Chat(code(), text)));
        } else if (key.is('/') && free) {
            actions.offer(screen);
        } else if (key.is('?') && free) {
            actions.help(screen);
        } else if (key.is('r') && offersRematch()) {
            actions.rematch();
        } else if (moving || sitting.isArriving()) {
            hold(key);
        } else if (scene != null) {
            screen.press(key, scene);
        }
    }

    /** A quick player is ahead of the server's answer. One who drums on a frozen screen means nothing by it. */
    private void hold(Key key) {
        if (stage.connected() && keysAhead.size() < MOST_KEYS_AHEAD) {
            keysAhead.add(key);
        }
    }

    private boolean offersRematch() {
        return sitting.isOver() && sitting.isSeated() && !game.dropIn() && !screen.telling();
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
            return "Enter: send";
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
        } else {
            tables.leave(this);
        }
    }

    @Override
    public void move(Payload move) {
        moving = true;
        stage.ask(new ClientMessage.Move(code(), move, null), answer -> moved(), why -> {
            keysAhead.clear();
            moved();
            say(why.getMessage());
        });
    }

    private void moved() {
        moving = false;
        catchUp();
    }

    private void catchUp() {
        Scene scene = sitting.scene();
        while (!moving && scene != null && !keysAhead.isEmpty()) {
            screen.press(keysAhead.remove(), scene);
        }
    }

    @Override
    public void say(String news) {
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
