package dev.parlour.cli.plain;

import dev.parlour.cli.challenge.BlockChange;
import dev.parlour.cli.challenge.ChallengeText;
import dev.parlour.cli.challenge.OpenChallenges;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the plain client's player of challenges at any prompt, and takes their answers. */
public final class ChallengeCommands {
    private static final Pattern ANSWER = Pattern.compile("(?i)/?(accept|decline|block)(?: +(.+))?");

    private final PlayerConnection connection;
    private final Terminal terminal;
    private final OpenChallenges challenges;

    ChallengeCommands(PlayerConnection connection, Terminal terminal) {
        this.connection = connection;
        this.terminal = terminal;
        challenges = new OpenChallenges(
                this::askForList, this::announce, gone -> terminal.report(ChallengeText.withdrawn(gone)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback has the outcome.
    private void askForList(Consumer<Optional<ServerMessage>> answered) {
        connection
                .events()
                .request(new ClientMessage.Challenges())
                .whenComplete((answer, fault) -> answered.accept(Optional.ofNullable(answer)));
    }

    public OpenChallenges current() {
        return challenges;
    }

    /** Fetches the list, and waits for it. */
    public void refresh() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        challenges.refresh(() -> done.complete(true));
        done.join();
    }

    private void announce(Challenge challenge) {
        String how = terminal.interactive()
                ? "Type accept %1$s, decline %1$s or block %1$s.".formatted(nameToType(challenge))
                : "Accept with: " + connection.returnCommand(challenge.room());
        terminal.report(ChallengeText.heading(challenge, connection.welcome()) + " " + ChallengeText.terms(challenge)
                + " " + how);
    }

    /** Guests may go by any name, so the room's code stands in for one that is not unique. */
    private String nameToType(Challenge challenge) {
        return challenges.received().stream()
                                .filter(each -> isMeant(each, challenge.from().name()))
                                .count()
                        > 1
                ? challenge.room()
                : challenge.from().name();
    }

    private static boolean isMeant(Challenge challenge, @Nullable String typed) {
        return typed == null
                || challenge.from().name().equalsIgnoreCase(typed)
                || challenge.room().equalsIgnoreCase(typed);
    }

    /** Finds the oldest challenge that a line answers with this verb. The name may be left out if there is only one. */
    private Optional<Challenge> answeredBy(String line, String verb) {
        Matcher words = ANSWER.matcher(line.strip());
        List<Challenge> received = challenges.received();
        if (!words.matches()
                || !words.group(1).equalsIgnoreCase(verb)
                || (words.group(2) == null && received.size() > 1)) {
            return Optional.empty();
        }
        return received.stream().filter(each -> isMeant(each, words.group(2))).findFirst();
    }

    /** Gives the way into the challenge that a line accepts, unless this client cannot play its game. */
    Optional<EntryRequest> acceptedBy(String line) {
        return answeredBy(line, "accept").flatMap(this::accept);
    }

    /** Gives the way into a challenge, or says why this client cannot play its game. */
    public Optional<EntryRequest> accept(Challenge challenge) {
        Optional<String> objection =
                RoomText.game(connection.welcome(), challenge.game()).flatMap(RealTimeGuard::objection);
        objection.ifPresent(terminal::say);
        return objection.isPresent()
                ? Optional.empty()
                : Optional.of(new EntryRequest(new ClientMessage.Join(challenge.room())));
    }

    /** Declines or blocks the challenge that a line names, and returns whether it named one. */
    public boolean turnDown(String line) {
        Optional<Challenge> declined = answeredBy(line, "decline");
        Optional<Challenge> blocked = answeredBy(line, "block");
        declined.ifPresent(this::decline);
        blocked.ifPresent(this::block);
        return declined.isPresent() || blocked.isPresent();
    }

    public void decline(Challenge challenge) {
        close(challenge, new ClientMessage.Leave(challenge.room()), ChallengeText.declined(challenge));
    }

    public void block(Challenge challenge) {
        close(
                challenge,
                new ClientMessage.Block(null, challenge.room(), null, null),
                ChallengeText.blocked(ChallengeText.whomToBlock(challenge.from())));
    }

    public void cancel(Challenge sent) {
        close(sent, new ClientMessage.Leave(sent.room()), ChallengeText.CANCELLED);
    }

    private void close(Challenge challenge, ClientMessage request, String done) {
        if (connection.events().serverUnavailable()) {
            terminal.say("The server is not answering; try that again when it is back.");
            return;
        }
        challenges.closed(challenge.room());
        try {
            connection.events().ask(request);
            refresh();
            terminal.say(done);
        } catch (ClientException e) {
            challenges.stillOpen(challenge.room());
            terminal.say(ErrorText.of(e));
        }
    }

    /** Sets or lifts a block, and says how that went. */
    public void change(BlockChange change) {
        try {
            challenges.update(connection.events().ask(change.request()));
            terminal.say(change.done());
        } catch (ClientException e) {
            terminal.say(ErrorText.of(e));
        }
    }
}
