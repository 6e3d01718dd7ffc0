package dev.parlour.browser;

import dev.parlour.client.AdminApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Admin.MatchPlayer;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The operator's matches, as a player on the page meets them. */
class InvitationIT extends BrowserTestBase {
    @Test
    void anInvitationShowsOnAnyPageAndLeadsToTheKeptSeat() throws Exception {
        anne.onAPhone()
                .visit(server.url("/account"))
                .fill("register", "Anne", "open sesame")
                .click("#register > button");
        anne.see("You are logged in");
        AdminApi admin = new AdminApi(
                ServerAddress.parse(server.url("")),
                Files.readString(data.resolve(Admin.TOKEN_FILE)).strip());
        List<MatchPlayer> players = List.of(MatchPlayer.named("Anne"), MatchPlayer.withSub("u2", "Ben"));

        String room = admin.createMatch(new Admin.NewMatch("chess", null, null, true, null, players));

        anne.see("A seat is kept for you in a game of Chess against Ben.")
                .seeInTitle("Your match is ready")
                .inspect("invited");
        anne.press("Go to the game")
                .see("Waiting for Ben to join")
                .see("Call the match off")
                .inspect("kept-seats");
        admin.end(room);
        anne.see("This match was called off").reload().see("This match was called off");
    }
}
