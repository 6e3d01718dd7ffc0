package dev.parlour.cli.play;

import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.cli.options.BotStrengths;
import dev.parlour.cli.options.ClockParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.options.SeatChoice;
import dev.parlour.cli.plain.EntryRequest;
import dev.parlour.cli.plain.PlayerConnection;
import dev.parlour.cli.plain.TerminalSetupPrompts;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks, line by line, for whatever the flags leave open about a new game, and makes the request for it. */
final class PlainNewGame {
    /** The lines of the menu of ways to play. The last sets the clock, and shows the menu again. */
    private enum Mode {
        QUEUE("Quick match: play whoever else is looking"),
        BOT("Play a bot"),
        INVITE("Invite a friend"),
        WORLD("Start a new world"),
        JOIN("Join a friend's room"),
        WATCH("Watch a game"),
        CHALLENGE("Challenge a player"),
        CLOCK("Clock");

        private final String label;

        Mode(String label) {
            this.label = label;
        }

        boolean suits(GameInfo game) {
            return switch (this) {
                case QUEUE, INVITE -> !game.dropIn();
                case BOT -> !game.bots().isEmpty();
                case WORLD -> game.dropIn();
                case JOIN, WATCH -> true;
                case CHALLENGE -> Opponents.suits(game);
                case CLOCK -> SavedClock.suits(game);
            };
        }
    }

    private final Terminal terminal;
    private final Prompts prompts;
    private final PlayerConnection connection;
    private final PlayChoices choices;
    private final GameOptions flags;
    private final SavedClock savedClock;

    PlainNewGame(
            Terminal terminal,
            PlayerConnection connection,
            PlayChoices choices,
            GameOptions flags,
            SavedClock savedClock) {
        this.terminal = terminal;
        this.prompts = new Prompts(terminal);
        this.connection = connection;
        this.choices = choices;
        this.flags = flags;
        this.savedClock = savedClock;
    }

    void useGuestNameOf(GameInfo game) throws InterruptedException {
        connection.useGuestName(GameUis.dialogue(game.id()).defaultPlayerName());
    }

    EntryRequest start(GameInfo game) throws InterruptedException {
        GameOptions terms = flags.copy();
        return request(game, mode(game, terms), terms, choices.opponent());
    }

    /** Starts a game after the player has left one of the same kind. */
    EntryRequest another(GameInfo game) throws InterruptedException {
        return game.dropIn() ? request(game, Mode.WORLD, flags.copy(), null) : start(game);
    }

    /** Asks for the clock and the other terms of a challenge, and for the player if none is given. */
    EntryRequest challenge(GameInfo game, @Nullable String player) throws InterruptedException {
        GameOptions terms = flags.copy();
        if (terms.clock() == null && SavedClock.suits(game)) {
            askForClock(terms);
        }
        return request(game, Mode.CHALLENGE, terms, player);
    }

    private boolean isBrowsing() {
        return choices.game() == null;
    }

    private Mode mode(GameInfo game, GameOptions terms) {
        if (choices.bot() != null) {
            CommandFailure.require(Mode.BOT.suits(game), game.title() + " has no bot.");
            return Mode.BOT;
        }
        if (choices.invite()) {
            return Mode.INVITE;
        }
        if (choices.opponent() != null) {
            return Mode.CHALLENGE;
        }
        if (!isBrowsing()) {
            return game.dropIn() ? Mode.WORLD : Mode.QUEUE;
        }
        List<Mode> modes =
                Stream.of(Mode.values()).filter(mode -> mode.suits(game)).toList();
        while (true) {
            Mode chosen = prompts.choose(
                    "How would you like to play?",
                    modes,
                    mode -> mode == Mode.CLOCK ? mode.label + ": " + TimeText.clock(terms.clock()) : mode.label);
            if (chosen != Mode.CLOCK) {
                return chosen;
            }
            askForClock(terms);
        }
    }

    private EntryRequest request(GameInfo game, Mode mode, GameOptions terms, @Nullable String opponent)
            throws InterruptedException {
        useGuestNameOf(game);
        if (mode == Mode.JOIN || mode == Mode.WATCH) {
            return new EntryRequest(RoomLinks.ask(terminal, connection.server(), mode == Mode.WATCH));
        }
        var setup = new TerminalSetupPrompts(terminal, connection, game, terms, mode == Mode.BOT, isBrowsing());
        Payload firstMove = GameUis.dialogue(game.id()).prepare(setup).orElse(null);
        ClientMessage request = switch (mode) {
            case QUEUE -> terms.queue(game);
            case CHALLENGE -> challengeRequest(game, terms, opponent);
            default -> terms.create(game, mode == Mode.BOT ? level(game, terms) : null, seat(game), choices.bots());
        };
        return new EntryRequest(request, firstMove);
    }

    private ClientMessage challengeRequest(GameInfo game, GameOptions terms, @Nullable String opponent)
            throws InterruptedException {
        String player = opponent != null ? opponent : askForOpponent();
        boolean rated = isBrowsing()
                ? prompts.choose("Rated or not?", List.of(false, true), yes -> yes ? "rated" : "unrated")
                : choices.rated();
        return (rated ? SeatChoice.ANY : seat(game))
                .challenge(player.strip(), game, terms.options(game), terms.clock(), rated);
    }

    private String askForOpponent() throws InterruptedException {
        List<Participant> recent = connection.recentOpponents();
        if (!recent.isEmpty()) {
            terminal.say("Your recent opponents: "
                    + PlayerLabels.all(recent.stream().map(Participant::name).toList()) + ".");
        }
        String typed = prompts.ask("Whom will you challenge? Type a registered player's name:");
        return recent.stream()
                .filter(each -> each.name().equalsIgnoreCase(typed))
                .findFirst()
                .map(Opponents::id)
                .orElse(typed);
    }

    private Level level(GameInfo game, GameOptions terms) {
        Optional<Level> given =
                Optional.ofNullable(choices.bot()).or(() -> BotStrengths.nearestLevel(game, terms.options(game)));
        if (given.isPresent()) {
            return given.get();
        }
        int steps = BotStrengths.steps(game);
        List<Optional<Level>> answers =
                new ArrayList<>(game.bots().stream().map(Optional::of).toList());
        if (steps > 0) {
            answers.add(Optional.empty());
        }
        return prompts.choose(
                        "How strong?",
                        answers,
                        answer -> answer.map(Codec::word).orElse("by strength, 1 to " + steps))
                .orElseGet(() -> {
                    List<Integer> strengths =
                            IntStream.rangeClosed(1, steps).boxed().toList();
                    int strength = prompts.choose("Which strength?", strengths, each -> BotStrengths.label(game, each));
                    terms.choose(BotStrengths.OPTION, Integer.toString(strength));
                    return level(game, terms);
                });
    }

    private SeatChoice seat(GameInfo game) {
        List<String> sides = GameUis.dialogue(game.id()).sides();
        Optional<SeatChoice> given = choices.seatAmong(sides);
        CommandFailure.require(
                given.isPresent() || choices.side() == null,
                sides.isEmpty()
                        ? game.title() + " has no sides to choose from."
                        : "--side is " + String.join(" or ", sides) + ", or random.");
        if (given.isPresent() || !isBrowsing() || sides.isEmpty()) {
            return given.orElse(SeatChoice.ANY);
        }
        return SeatChoice.named(prompts.choose("Which side?", SeatChoice.words(sides), word -> word), sides)
                .orElseThrow();
    }

    /** This is no numbered menu, in which 5 would be unclear. */
    private void askForClock(GameOptions terms) {
        terminal.say("How much time each? For instance: "
                + String.join(
                        ", ", savedClock.offered().stream().map(TimeText::clock).toList()) + ", or none.");
        while (true) {
            String typed = prompts.askOnce(ClockParser.QUESTION);
            try {
                terms.chooseClock(typed.matches("(?i)|no|none|no clock") ? null : savedClock.parseAndSave(typed));
                return;
            } catch (IllegalArgumentException e) {
                terminal.say(String.valueOf(e.getMessage()));
            }
        }
    }
}
