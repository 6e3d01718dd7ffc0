package dev.parlour.cli.plain;

import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.LeaderboardText;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import java.util.List;
import java.util.function.BiFunction;

/** The plain client's menu items that are not games: accounts, leaderboards and the player's own record. */
public final class PlainAccountMenu {
    private static final int PAGE_SIZE = 10;

    /** What an item does. It throws a {@link ClientException} if the server refuses. */
    public interface Action {
        void run() throws InterruptedException;
    }

    public record Choice(String label, Action action) {}

    private final PlayerConnection connection;
    private final ParlourApi api;
    private final Terminal terminal;
    private final Prompts prompts;

    public PlainAccountMenu(PlayerConnection connection, ParlourApi api, Terminal terminal) {
        this.connection = connection;
        this.api = api;
        this.terminal = terminal;
        this.prompts = new Prompts(terminal);
    }

    public List<Choice> choices() {
        Choice leaderboards = new Choice("Leaderboards", this::leaderboards);
        return connection.welcome().player().guest()
                ? List.of(
                        leaderboards,
                        new Choice("Register", () -> signIn(ClientMessage.Register::new, terminal.interactive())),
                        new Choice("Log in", () -> signIn(ClientMessage.Login::new, false)))
                : List.of(
                        leaderboards,
                        new Choice("My ratings and games", this::myPage),
                        new Choice("Log out", this::logOut),
                        new Choice("Change my password", this::changePassword));
    }

    public void run(Choice choice) throws InterruptedException {
        try {
            choice.action().run();
        } catch (ClientException e) {
            terminal.say(ErrorText.of(e));
        }
    }

    private void logOut() {
        connection.logOut();
        throw CommandFailure.done("You are logged out. Goodbye.");
    }

    private void signIn(BiFunction<String, String, ClientMessage> request, boolean confirm) {
        String name = prompts.ask("Name:");
        String password = prompts.askSecret("Password:");
        if (confirm && !password.equals(prompts.askSecret("The password again:"))) {
            terminal.say("The two passwords differ.");
            return;
        }
        connection.signIn(request.apply(name, password));
        terminal.say("You are logged in as " + connection.welcome().player().name() + ".");
    }

    private void changePassword() {
        String current = prompts.askSecret("Your password now:");
        String password = prompts.askSecret("New password:");
        if (terminal.interactive() && !password.equals(prompts.askSecret("The new password again:"))) {
            terminal.say("The two passwords differ.");
            return;
        }
        connection.events().ask(new ClientMessage.ChangePassword(current, password));
        terminal.say("Your password is changed, and you are logged out everywhere else.");
    }

    private void leaderboards() throws InterruptedException {
        List<GameInfo> games = connection.welcome().games();
        GameInfo game = games.size() == 1 ? games.get(0) : prompts.choose("Of which game?", games, GameInfo::title);
        for (int page = 1; ; page++) {
            var board = api.leaderboard(game.id(), page, PAGE_SIZE);
            terminal.say(LeaderboardText.leaderboard(board));
            if (!board.more() || !wantsMore()) {
                if (!board.ratings().isEmpty() && Opponents.suits(game) && terminal.interactive()) {
                    terminal.say("To play one of them, type challenge and their name.");
                }
                return;
            }
        }
    }

    private void myPage() throws InterruptedException {
        for (int page = 1; ; page++) {
            var profile = api.player(connection.welcome().player().name(), page, PAGE_SIZE);
            terminal.say(LeaderboardText.profile(profile));
            if (!profile.more() || !wantsMore()) {
                return;
            }
        }
    }

    private boolean wantsMore() {
        return prompts.choose("There is more.", List.of(true, false), more -> more ? "Next page" : "Back");
    }
}
