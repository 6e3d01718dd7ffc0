package dev.parlour.cli.hall;

import dev.parlour.cli.canvas.Choices.Item;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.words.Refusals;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import java.util.List;

/** Naming oneself, registering, logging in and out, and changing the password. */
final class Account {

    private final Stage stage;
    private final Page home;

    Account(Stage stage, Page home) {
        this.stage = stage;
        this.home = home;
    }

    Item item() {
        return stage.welcome().player().guest()
                ? new Item("Name and account", "Choose a name, register or log in.", this::open)
                : new Item("Your account", "Log out, or change your password.", this::openAccount);
    }

    private void openAccount() {
        stage.open(new MenuPage(
                "Your account",
                "You are logged in as " + stage.welcome().player().name() + ".",
                List.of(
                        new Item("Log out", "Your games and ratings stay with your account.", this::confirmLogOut),
                        new Item("Change password", "It logs you out everywhere else.", this::changePassword))));
    }

    private void changePassword() {
        stage.open(new FormPage(
                "Change password",
                "A password has six characters or more. You stay logged in here, and are logged out everywhere else.",
                List.of(),
                List.of("Your password now", "New password", "The new password again"),
                typed -> ifAlike(
                        typed,
                        () -> stage.ask(
                                new ClientMessage.ChangePassword(typed.get(0), typed.get(1)),
                                ok -> {
                                    stage.backTo(home);
                                    stage.say("Your password is changed.");
                                },
                                why -> stage.say(Refusals.of(why))))));
    }

    /** Goes on if the last two answers of a form, a new password and its repetition, agree. */
    private void ifAlike(List<String> typed, Runnable next) {
        if (typed.get(1).equals(typed.get(2))) {
            next.run();
        } else {
            stage.say("The two passwords differ.");
        }
    }

    private void open() {
        stage.open(new MenuPage(
                "Name and account",
                "You are a guest.",
                List.of(
                        new Item("Choose a name", "Any name, and no password.", this::rename),
                        new Item("Register", "Keep your name, and appear on the leaderboards.", this::register),
                        new Item("Log in", "If you have registered before.", this::logIn))));
    }

    private void rename() {
        stage.open(new FormPage(
                "Choose a name",
                "Your unfinished games will show it too.",
                List.of("Name"),
                List.of(),
                typed -> stage.self().rename(typed.get(0), this::greet)));
    }

    private void register() {
        stage.open(new FormPage(
                "Register",
                "Your games and ratings so far come with you. A password has six characters or more.",
                List.of("Name"),
                List.of("Password", "The password again"),
                typed -> ifAlike(typed, () -> signIn(new ClientMessage.Register(typed.get(0), typed.get(1))))));
    }

    private void logIn() {
        stage.open(new FormPage(
                "Log in",
                "Your games as a guest, finished or not, are left behind. To keep them, register instead.",
                List.of("Name"),
                List.of("Password"),
                typed -> signIn(new ClientMessage.Login(typed.get(0), typed.get(1)))));
    }

    private void signIn(ClientMessage credentials) {
        stage.ask(credentials, welcome -> greet(), why -> stage.say(Refusals.of(why)));
    }

    private void confirmLogOut() {
        stage.open(new MenuPage(
                "Log out",
                "Log out, and go on as a new guest?",
                List.of(
                        new Item("No", stage::back),
                        new Item("Yes, log out", () -> stage.self().logOut(this::greet)))));
    }

    private void greet() {
        Player player = stage.welcome().player();
        stage.backTo(home);
        stage.say((player.guest() ? "You are now " : "You are logged in as ") + player.name() + ".");
    }
}
