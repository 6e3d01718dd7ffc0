package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.ServerMessage.Room;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds out from flags and menus what a person wants to play, and sits them down. */
@Command(
        name = "play",
        description = {
            "Plays a game in the terminal.",
            "With a GAME it resumes your unfinished game or looks for an opponent; with none it shows menus."
        })
final class PlayCommand implements Callable<Integer> {
    private enum Way {
        QUEUE("Quick match: play whoever else is looking"),
        BOT("Play a bot"),
        INVITE("Invite a friend"),
        JOIN("Join a friend's room"),
        WATCH("Watch a game");

        private final String label;

        Way(String label) {
            this.label = label;
        }
    }

    /** What a line of the first menu does: it leads to a game, or back to the menu. */
    private interface Action {
        Optional<ClientMessage> run() throws InterruptedException;
    }

    private record Item(String label, Action action) {}

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game, such as battleship.")
    private @Nullable String game;

    @Option(names = "--name", paramLabel = "NAME", description = "The name to play under.")
    private @Nullable String name;

    @Option(names = "--bot", paramLabel = "LEVEL", description = "Play the server's bot: easy, normal or hard.")
    private @Nullable Level bot;

    @Option(names = "--private", description = "Open a room, and show its code for a friend.")
    private boolean invite;

    @Option(names = "--side", paramLabel = "SIDE", description = "With --bot or --private: white or black in chess.")
    private @Nullable String side;

    @Option(names = "--join", paramLabel = "CODE", description = "Join a friend's room, by its code or link.")
    private @Nullable String join;

    @Option(names = "--watch", paramLabel = "CODE", description = "Watch a room, by its code or link.")
    private @Nullable String watch;

    @Option(names = "--new", description = "Start a new game even if you have an unfinished one.")
    private boolean fresh;

    @Option(names = "--plain", description = "Play line by line, which also works from a pipe.")
    @SuppressWarnings("UnusedVariable") // Line by line is the only way there is; scripts may still insist on it.
    private boolean plain;

    @Mixin
    private TableOptions table = new TableOptions();

    private final Terminal terminal;
    private final Path config;
    private final Menu menu;

    PlayCommand(Terminal terminal, Path config) {
        this.config = config;
        this.terminal = terminal;
        this.menu = new Menu(terminal);
    }

    @Override
    public Integer call() throws InterruptedException {
        if (Stream.of(bot, join, watch).filter(Objects::nonNull).count() + (invite ? 1 : 0) > 1) {
            throw Stop.wrongUsage("Give only one of --bot, --private, --join and --watch.");
        }
        if (side != null && bot == null && !invite) {
            throw Stop.wrongUsage("--side goes with --bot or --private.");
        }
        ServerAddress address = table.address(watch != null ? watch : join);
        try (Keyring keyring = new Keyring(config, address, terminal::report);
                Visit visit = new Visit(address, name, keyring, terminal)) {
            terminal.say("Welcome to Parlour, " + visit.welcome().player().name() + ".");
            new PlainGame(visit.session(), terminal, address).play(opening(visit, address));
        }
        return ExitCode.OK;
    }

    private ClientMessage opening(Visit visit, ServerAddress address) throws InterruptedException {
        String room = address.room();
        if (room != null && bot == null && !invite) {
            table.requireNoTerms();
            return watch != null ? new ClientMessage.Watch(room) : new ClientMessage.Join(room);
        }
        if (game == null) {
            return fromTheMenu(visit, new FrontDesk(visit, new ParlourApi(address), terminal));
        }
        GameInfo named = TableOptions.game(visit.welcome().games(), game);
        for (Room unfinished : unfinished(visit)) {
            if (table.fits(unfinished, named)
                    && hasTheOpponentAskedFor(unfinished)
                    && hasTheSideAskedFor(unfinished, named, visit)) {
                terminal.say("Resuming your unfinished game. To start another instead, add --new.");
                return new ClientMessage.Join(unfinished.room());
            }
        }
        return newGame(named);
    }

    private List<Room> unfinished(Visit visit) {
        return fresh ? List.of() : visit.unfinished();
    }

    private boolean hasTheOpponentAskedFor(Room room) {
        Level house = room.players().stream()
                .filter(Objects::nonNull)
                .map(Occupant::level)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return invite ? house == null && !room.rated() : bot == null || bot == house;
    }

    private boolean hasTheSideAskedFor(Room room, GameInfo named, Visit visit) {
        Integer seat = seat(named);
        Occupant sitter = seat == null ? null : room.players().get(seat);
        return seat == null
                || (sitter != null
                        && sitter.name().equals(visit.welcome().player().name()));
    }

    private ClientMessage fromTheMenu(Visit visit, FrontDesk desk) throws InterruptedException {
        while (true) {
            List<Item> items = new ArrayList<>();
            visit.welcome()
                    .games()
                    .forEach(info -> items.add(new Item(info.title(), () -> Optional.of(newGame(info)))));
            for (Room room : unfinished(visit)) {
                items.add(new Item(
                        "Resume " + Wording.heading(room) + ", " + Wording.lineUp(room),
                        () -> Optional.of(new ClientMessage.Join(room.room()))));
            }
            for (FrontDesk.Errand errand : desk.errands()) {
                items.add(new Item(errand.label(), () -> {
                    desk.run(errand);
                    return Optional.empty();
                }));
            }
            Optional<ClientMessage> opening =
                    menu.choose("Which game?", items, Item::label).action().run();
            if (opening.isPresent()) {
                return opening.get();
            }
        }
    }

    private ClientMessage newGame(GameInfo chosen) {
        return switch (way(chosen)) {
            case QUEUE -> table.queue(withOptions(chosen));
            case INVITE -> table.create(withOptions(chosen), null, seat(chosen));
            case BOT ->
                table.create(
                        withOptions(chosen),
                        bot != null ? bot : menu.choose("How strong?", chosen.bots(), Codec::word),
                        seat(chosen));
            case JOIN -> new ClientMessage.Join(askCode());
            case WATCH -> new ClientMessage.Watch(askCode());
        };
    }

    private Way way(GameInfo chosen) {
        if (bot != null || invite) {
            return invite ? Way.INVITE : Way.BOT;
        }
        if (game != null) {
            return Way.QUEUE;
        }
        List<Way> ways = new ArrayList<>(List.of(Way.values()));
        ways.removeIf(way -> way == Way.BOT && chosen.bots().isEmpty());
        return menu.choose("How would you like to play?", ways, way -> way.label);
    }

    /** Someone who named the game on the command line gets its defaults; someone in the menus is asked. */
    private GameInfo withOptions(GameInfo chosen) {
        chosen.choices().forEach((option, words) -> {
            if (game == null && !table.names(option)) {
                table.choose(option, menu.choose("Which " + option + "?", words, word -> word));
            }
        });
        return chosen;
    }

    private @Nullable Integer seat(GameInfo chosen) {
        List<String> sides = Dialogue.of(chosen.id()).sides();
        if (side == null) {
            return game != null || sides.isEmpty()
                    ? null
                    : sides.indexOf(menu.choose("Which side?", sides, word -> word));
        }
        return sides.stream()
                .filter(side.strip()::equalsIgnoreCase)
                .map(sides::indexOf)
                .findFirst()
                .orElseThrow(() -> Stop.wrongUsage(
                        sides.isEmpty()
                                ? chosen.title() + " has no sides to choose from."
                                : "--side is " + String.join(" or ", sides) + "."));
    }

    private String askCode() {
        return Objects.requireNonNullElse(
                table.address(menu.ask("The room's code:")).room(), "");
    }
}
