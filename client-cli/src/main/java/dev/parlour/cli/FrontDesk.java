package dev.parlour.cli;

import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.Refusals;
import dev.parlour.cli.words.Standings;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import java.util.List;
import java.util.function.BiFunction;

/** The things in the first menu that are not games: accounts, leaderboards and one's own page. */
final class FrontDesk {
    private static final int PAGE_SIZE = 10;

    enum Errand {
        LEADERBOARDS("Leaderboards"),
        REGISTER("Register"),
        LOG_IN("Log in"),
        MY_PAGE("My ratings and games"),
        LOG_OUT("Log out"),
        CHANGE_PASSWORD("Change my password");

        private final String label;

        Errand(String label) {
            this.label = label;
        }

        String label() {
            return label;
        }
    }

    private final Visit visit;
    private final ParlourApi api;
    private final Terminal terminal;
    private final Menu menu;

    FrontDesk(Visit visit, ParlourApi api, Terminal terminal) {
        this.visit = visit;
        this.api = api;
        this.terminal = terminal;
        this.menu = new Menu(terminal);
    }

    List<Errand> errands() {
        return visit.welcome().player().guest()
                ? List.of(Errand.LEADERBOARDS, Errand.REGISTER, Errand.LOG_IN)
                : List.of(Errand.LEADERBOARDS, Errand.MY_PAGE, Errand.LOG_OUT, Errand.CHANGE_PASSWORD);
    }

    void run(Errand errand) throws InterruptedException {
        try {
            switch (errand) {
                case LEADERBOARDS -> leaderboards();
                case MY_PAGE -> myPage();
                case REGISTER -> signIn(ClientMessage.Register::new, terminal.interactive());
                case LOG_IN -> signIn(ClientMessage.Login::new, false);
                case CHANGE_PASSWORD -> changePassword();
                case LOG_OUT -> {
                    visit.logOut();
                    throw Stop.done("You are logged out. Goodbye.");
                }
            }
        } catch (ClientException e) {
            terminal.say(Refusals.of(e));
        }
    }

    private void signIn(BiFunction<String, String, ClientMessage> request, boolean confirm) {
        String name = menu.ask("Name:");
        String password = menu.askSecret("Password:");
        if (confirm && !password.equals(menu.askSecret("The password again:"))) {
            terminal.say("The two passwords differ.");
            return;
        }
        visit.signIn(request.apply(name, password));
        terminal.say("You are logged in as " + visit.welcome().player().name() + ".");
    }

    private void changePassword() {
        String current = menu.askSecret("Your password now:");
        String password = menu.askSecret("New password:");
        if (terminal.interactive() && !password.equals(menu.askSecret("The new password again:"))) {
            terminal.say("The two passwords differ.");
            return;
        }
        visit.session().ask(new ClientMessage.ChangePassword(current, password));
        terminal.say("Your password is changed, and you are logged out everywhere else.");
    }

    private void leaderboards() throws InterruptedException {
        List<GameInfo> games = visit.welcome().games();
        GameInfo game = games.size() == 1 ? games.get(0) : menu.choose("Of which game?", games, GameInfo::title);
        for (int page = 1; ; page++) {
            var board = api.leaderboard(game.id(), page, PAGE_SIZE);
            terminal.say(Standings.leaderboard(board));
            if (!board.more() || !wantsMore()) {
                return;
            }
        }
    }

    private void myPage() throws InterruptedException {
        for (int page = 1; ; page++) {
            var profile = api.player(visit.welcome().player().name(), page, PAGE_SIZE);
            terminal.say(Standings.profile(profile));
            if (!profile.more() || !wantsMore()) {
                return;
            }
        }
    }

    private boolean wantsMore() {
        return menu.choose("There is more.", List.of(true, false), more -> more ? "Next page" : "Back");
    }
}
