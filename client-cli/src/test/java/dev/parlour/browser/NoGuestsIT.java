package dev.parlour.browser;

import dev.parlour.server.Server;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The page of a server that takes no guests. */
@Tag("system")
class NoGuestsIT {

    private static final String PASSWORD = "open sesame";

    @Test
    void aVisitorRegistersReachesTheAddressTheyOpenedAndLogsInAgainAfterALogout() {
        try (Server server = Server.start("--memory", "--port=0", "--no-guests");
                Browser anne = new Browser()) {
            anne.onAPhone().visit("http://127.0.0.1:" + server.port() + "/account");
            anne.see("Log in to play").inspect("no-guests");
            anne.fill("register", "Anne", PASSWORD)
                    .doubleClick("#register > button")
                    .see("You are logged in");
            anne.reload().press("Log out").see("Log in to play");
            anne.fill("login", "Anne", "not it at all").click("#login > button").see("No account has that name");
            anne.fill("login", "Anne", PASSWORD).click("#login > button").see("You are logged in");
        }
    }
}
