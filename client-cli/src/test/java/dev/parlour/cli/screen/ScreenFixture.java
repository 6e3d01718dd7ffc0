package dev.parlour.cli.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.dialogue.PremoveSlot;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.room.RoomView;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Events;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A game's screen on the real rules, with no server and a clock that the test owns. The seats are Anne's, Jack's and, in a game for four, Mary's and Ned's. */
public final class ScreenFixture implements GameControls {

    private static final Seed SEED = new Seed("ab".repeat(32));
    private static final List<Sitter> SITTERS = Stream.of("Anne", "Jack", "Mary", "Ned")
            .map(name -> new Sitter(name, false))
            .toList();

    /** What the player has been told, refusals included. */
    public final List<String> said = new ArrayList<>();

    private final Queue<Payload> sent = new ArrayDeque<>();
    private final PremoveSlot premoves = new PremoveSlot(said::add);
    private final Rules rules;
    private final Payload options;
    private final Integer seat;
    private final List<Sitter> sitters;
    private final GameScreen screen;
    private Match match;
    private RoomView roomView;
    private final List<SystemInput.SeatInput> inputs = new ArrayList<>();
    private long inputsSent;
    private long seq;
    private long now;

    /** Starts a game, seen from a seat or, with null, by a watcher. */
    public ScreenFixture(String game, Map<String, String> options, Integer seat) {
        this.rules = Catalog.installed().find(game).orElseThrow();
        this.options = rules.typedOptions(options);
        this.seat = seat;
        screen = new GameUis().of(game).screen(this);
        sitters = SITTERS.subList(0, Math.max(2, rules.info().dropIn() ? 0 : rules.minSeats(this.options)));
        Match start = rules.start(this.options, sitters, SEED);
        show(start, Events.visibleTo(seat, start.startEvents()));
    }

    public ScreenFixture press(Key... keys) {
        for (Key key : keys) {
            screen.press(key, roomView);
            while (!sent.isEmpty()) {
                play(seat, sent.remove());
            }
            assertThat(TextWidth.width(screen.hints(roomView)))
                    .as("hints' width")
                    .isLessThanOrEqualTo(40);
        }
        return this;
    }

    /** Types characters; a line break is Enter. */
    public ScreenFixture type(String text) {
        text.codePoints().forEach(glyph -> press(glyph == '\n' ? Key.Named.ENTER : new Key.Typed(glyph)));
        return this;
    }

    /** Makes a move for any seat, without the screen. */
    public ScreenFixture play(int mover, Record move) {
        play(mover, Payload.ofKind(move));
        return this;
    }

    /** Runs ticks, the first of which takes the inputs that the screen has sent. */
    public ScreenFixture tick(int count) {
        for (int left = count; left > 0; left--) {
            Step.Accepted<Match> step = match.apply(new SystemInput.Tick(List.copyOf(inputs)));
            inputs.clear();
            show(step.state(), Events.visibleTo(seat, step.events()));
        }
        return this;
    }

    public ScreenFixture advanceClock(long millis) {
        now += millis;
        return this;
    }

    /** Draws on the least canvas that a screen gets. */
    public Canvas draw() {
        return draw(new Canvas(80, screen.listsPlayers() ? 20 : 19, true));
    }

    /** Returns the characters that {@link #draw()} shows. */
    public String text() {
        return draw().toString();
    }

    public Canvas draw(Canvas canvas) {
        screen.draw(roomView, canvas);
        return canvas;
    }

    public RoomView roomView() {
        return roomView;
    }

    /** Gives the scene as a player who has just come back gets it, with no events. */
    public RoomView resumed() {
        ServerMessage.Update last = roomView.update();
        return new RoomView(
                roomView.room(),
                new ServerMessage.Update(
                        last.room(), seq, 0, last.toMove(), null, last.view(), List.of(), null, last.result()));
    }

    /** Gives the view of any seat or, with null, of a replay. */
    public Payload viewOf(Integer viewer) {
        return match.view(new Viewer(viewer, viewer == null));
    }

    public GameScreen screen() {
        return screen;
    }

    private void play(int mover, Payload move) {
        play(mover, move, this::say);
        premoves.takeDue(roomView).ifPresent(due -> play(seat, due.move(), why -> premoves.refused(due, why)));
    }

    private void play(int mover, Payload move, Consumer<String> refused) {
        Step<Match> step = match.play(mover, move);
        if (step instanceof Step.Accepted<Match> accepted) {
            show(accepted.state(), Events.visibleTo(seat, accepted.events()));
        } else {
            refused.accept(((Step.Refused<Match>) step).message());
        }
    }

    private void show(Match next, List<Payload> events) {
        match = next;
        Result result = match.status() instanceof Status.Over over
                ? new Result(
                        over.winner(), over.reason(), SEED.hex(), match.result().places())
                : null;
        List<Occupant> players = sitters.stream()
                .map(who -> new Occupant(who.name(), true, false, true, null, null, null))
                .toList();
        Payload view = match.view(new Viewer(seat, result != null));
        List<Payload> legal = seat != null && match.toMove().contains(seat)
                ? rules.legalMoves(view, seat).orElse(null)
                : null;
        roomView = new RoomView(
                new ServerMessage.Room(
                        "TESTROOM",
                        rules.id(),
                        options,
                        null,
                        false,
                        result == null ? RoomStatus.PLAYING : RoomStatus.OVER,
                        seat,
                        players,
                        0,
                        new Offers(List.of(), List.of()),
                        SEED.commitment(),
                        null),
                new ServerMessage.Update(
                        "TESTROOM",
                        ++seq,
                        0,
                        match.toMove(),
                        null,
                        view,
                        events,
                        legal,
                        result,
                        null,
                        null,
                        null,
                        rules.ticks() ? match.ticks() : null,
                        inputsSent - inputs.size(),
                        null,
                        null,
                        null,
                        null,
                        null));
        screen.update(roomView);
    }

    @Override
    public void move(Payload move) {
        sent.add(move);
    }

    @Override
    public Optional<PremoveSlot> premoves() {
        return Optional.of(premoves);
    }

    @Override
    public long input(Payload input) {
        inputs.add(new SystemInput.SeatInput(seat, input));
        return ++inputsSent;
    }

    @Override
    public void say(String news) {
        said.add(news);
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public void leave() {
        say("(leaves)");
    }

    @Override
    public void startAnother() {
        say("(starts another)");
    }

    /** Shows a room on another screen, and returns the characters. */
    public static String textOf(GameScreen screen, RoomView roomView) {
        Canvas canvas = new Canvas(80, 19, true);
        screen.update(roomView);
        screen.draw(roomView, canvas);
        return canvas.toString();
    }
}
