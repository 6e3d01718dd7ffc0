package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.page.MenuPage;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import java.util.List;

/** The menus for choosing a name, registering, logging in and out, and changing the password. */
final class AccountMenus {

    private final PageContext context;
    private final Page home;

    AccountMenus(PageContext context, Page home) {
        this.context = context;
        this.home = home;
    }

    Item item() {
        return context.welcome().player().guest()
                ? new Item("Name and account", "Choose a name, register or log in.", this::open)
                : new Item("Your account", "Log out, or change your password.", this::openAccount);
    }

    private void openAccount() {
        context.open(new MenuPage(
                "Your account",
                "You are logged in as " + context.welcome().player().name() + ".",
                List.of(
                        new Item("Log out", "Your games and ratings stay with your account.", this::confirmLogOut),
                        new Item("Change password", "It logs you out everywhere else.", this::changePassword))));
    }

    private void changePassword() {
        context.open(new FormPage(
                "Change password",
                "A password has six characters or more. You stay logged in here, and are logged out everywhere else.",
                List.of(),
                List.of("Your password now", "New password", "The new password again"),
                typed -> ifAlike(
                        typed,
                        () -> context.ask(
                                new ClientMessage.ChangePassword(typed.get(0), typed.get(1)),
                                ok -> {
                                    context.backTo(home);
                                    context.say("Your password is changed.");
                                },
                                context::sayRefusal))));
    }

    /** Goes on if the last two answers of a form, a new password and its repetition, agree. */
    private void ifAlike(List<String> typed, Runnable next) {
        if (typed.get(1).equals(typed.get(2))) {
            next.run();
        } else {
            context.say("The two passwords differ.");
        }
    }

    private void open() {
        context.open(new MenuPage(
                "Name and account",
                "You are a guest.",
                List.of(
                        new Item("Choose a name", "Any name, and no password.", this::rename),
                        new Item("Register", "Keep your name, and appear on the leaderboards.", this::register),
                        new Item("Log in", "If you have registered before.", this::logIn))));
    }

    private void rename() {
        context.open(new FormPage(
                "Choose a name",
                "Your unfinished games will show it too.",
                List.of("Name"),
                List.of(),
                typed -> context.account().rename(typed.get(0), this::greet)));
    }

    private void register() {
        context.open(new FormPage(
                "Register",
                "Your games and ratings so far come with you. A password has six characters or more.",
                List.of("Name"),
                List.of("Password", "The password again"),
                typed -> ifAlike(typed, () -> signIn(new ClientMessage.Register(typed.get(0), typed.get(1))))));
    }

    private void logIn() {
        context.open(new FormPage(
                "Log in",
                "Your games as a guest, finished or not, are left behind. To keep them, register instead.",
                List.of("Name"),
                List.of("Password"),
                typed -> signIn(new ClientMessage.Login(typed.get(0), typed.get(1)))));
    }

    private void signIn(ClientMessage credentials) {
        context.ask(credentials, welcome -> greet(), context::sayRefusal);
    }

    private void confirmLogOut() {
        context.open(new MenuPage(
                "Log out",
                "Log out, and go on as a new guest?",
                List.of(
                        new Item("No", context::back),
                        new Item("Yes, log out", () -> context.account().logOut(this::greet)))));
    }

    private void greet() {
        Player player = context.welcome().player();
        context.backTo(home);
        context.say((player.guest() ? "You are now " : "You are logged in as ") + player.name() + ".");
    }
}
