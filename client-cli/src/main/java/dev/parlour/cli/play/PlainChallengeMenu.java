package dev.parlour.cli.play;

import dev.parlour.cli.challenge.BlockChange;
import dev.parlour.cli.challenge.ChallengeText;
import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.plain.ChallengeCommands;
import dev.parlour.cli.plain.EntryRequest;
import dev.parlour.cli.plain.PlayerConnection;
import dev.parlour.cli.plain.RealTimeGuard;
import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The plain client's menus of challenges and blocked players. */
final class PlainChallengeMenu {
    private final Prompts prompts;
    private final PlayerConnection connection;
    private final ChallengeCommands commands;
    private final PlainNewGame newGame;

    PlainChallengeMenu(Terminal terminal, PlayerConnection connection, PlainNewGame newGame) {
        this.prompts = new Prompts(terminal);
        this.connection = connection;
        this.commands = connection.challenges();
        this.newGame = newGame;
    }

    PlainItem item() {
        int waiting = commands.current().received().size();
        return new PlainItem("Challenges" + (waiting == 0 ? "" : " (" + waiting + ")"), this::open);
    }

    /** Gives the way on from {@code challenge NAME}, if that is what was typed. */
    Optional<PlainItem> meantBy(String typed) {
        String[] words = typed.split(" +", 2);
        return words.length == 2 && words[0].equalsIgnoreCase("challenge")
                ? Optional.of(new PlainItem(typed, () -> challenge(words[1])))
                : Optional.empty();
    }

    private Optional<EntryRequest> open() throws InterruptedException {
        commands.refresh();
        Welcome welcome = connection.welcome();
        List<PlainItem> items = new ArrayList<>(List.of(new PlainItem("Challenge a player", () -> challenge(null))));
        if (!welcome.player().guest()) {
            items.add(new PlainItem("Blocked players", this::blocked));
        }
        commands.current()
                .received()
                .forEach(each -> items.add(new PlainItem(ChallengeText.from(each, welcome), () -> answer(each))));
        commands.current()
                .listed()
                .sent()
                .forEach(each -> items.add(new PlainItem(ChallengeText.to(each, welcome), () -> sent(each))));
        return PlainItem.choose(prompts, "Challenges:", items);
    }

    private Optional<EntryRequest> challenge(@Nullable String player) throws InterruptedException {
        return PlainItem.choose(
                prompts,
                "To which game?",
                connection.welcome().games().stream()
                        .filter(game -> Opponents.suits(game)
                                && RealTimeGuard.objection(game).isEmpty())
                        .map(game -> new PlainItem(game.title(), () -> Optional.of(newGame.challenge(game, player))))
                        .toList());
    }

    private Optional<EntryRequest> answer(Challenge challenge) throws InterruptedException {
        return PlainItem.choose(
                prompts,
                ChallengeText.heading(challenge, connection.welcome()) + " " + ChallengeText.terms(challenge),
                List.of(
                        new PlainItem("Accept", () -> commands.accept(challenge)),
                        PlainItem.staying("Decline", () -> commands.decline(challenge)),
                        PlainItem.staying(
                                "Block " + ChallengeText.whomToBlock(challenge.from()),
                                () -> commands.block(challenge))));
    }

    private Optional<EntryRequest> sent(Challenge challenge) throws InterruptedException {
        return PlainItem.choose(
                prompts,
                ChallengeText.terms(challenge),
                List.of(
                        PlainItem.joining("Wait in its room", challenge.room()),
                        PlainItem.staying("Cancel the challenge", () -> commands.cancel(challenge))));
    }

    private Optional<EntryRequest> blocked() throws InterruptedException {
        List<PlainItem> items = new ArrayList<>();
        items.add(PlainItem.staying("Block a player", () -> {
            String name = prompts.ask("Their registered name:");
            commands.change(new BlockChange(name, name, true));
        }));
        for (BlockChange change : BlockChange.offered(commands.current().listed())) {
            items.add(PlainItem.staying(change.label(), () -> commands.change(change)));
        }
        return PlainItem.choose(prompts, "Blocked players:", items);
    }
}
