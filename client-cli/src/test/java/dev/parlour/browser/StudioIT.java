package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the site in {@code examples/studio}, on an origin that is not Parlour's. */
@Tag("system")
class StudioIT {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static StudioSite site;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        site = new StudioSite(data);
    }

    @AfterAll
    static void stop() throws IOException {
        if (site != null) {
            site.close();
        }
    }

    @Test
    void twoUsersOfTheSiteArePairedPlayAndSeeTheResultThatTheWebhookBrought() {
        try (Browser browser = new Browser()) {
            browser.expectInConsole("net::ERR_");
            browser.expectInConsole("WebSocket connection");
            String anne = browser.visit(site.url()).tab();
            signUpAndQueue(browser, "Anne");
            browser.see("Looking for an opponent").reload().see("Looking for an opponent");
            String ben = browser.openTab(site.otherUrl());
            signUpAndQueue(browser, "<i>Ben");

            boolean benBegins = browser.see("#headline", text -> text.endsWith(" turn"))
                    .text()
                    .contains("Your turn");
            String winner = benBegins ? ben : anne;
            String loser = benBegins ? anne : ben;
            browser.in(winner).doubleClick(column(1));
            browser.in(loser).click(column(2));
            site.restartParlour(() -> browser.in(winner).see("Reconnecting"));
            browser.click(column(1));
            browser.in(loser).reload().click(column(2));

            browser.in(winner).openTab(benBegins ? site.otherUrl() : site.url());
            browser.click(column(1)).see("'s turn").closeTabFor(winner);
            browser.see("not open here").press("Play here").see("'s turn");
            browser.in(loser).click(column(2));

            site.withoutWebhook(() -> {
                browser.in(winner).click(column(1)).see("Waiting for the result");
                assertThat(browser.all("#results li")).isEmpty();
            });
            browser.see("You beat " + (benBegins ? "Anne" : "<i>Ben")).see("Four in a line. Rating +");
            browser.see("#leaderboard", text -> text.contains("Anne") && text.contains("<i>Ben"));
            assertThat(browser.all("#board .seat-0")).hasSize(4);
            browser.inspect("studio");
            browser.in(loser).see("You lost to " + (benBegins ? "<i>Ben" : "Anne"));
        }
    }

    @Test
    void theSiteTakesOnlySignedResultsAndCountsARepeatOnce() throws Exception {
        String cookie = send(request("/api/signup", "name=Cleo&password=a+long+password"))
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .replaceFirst(";.*", "");
        String result = """
                {"room":"K7QM2XPD","result":{"winner":0,"reason":"resigned"},"players":[{"sub":"%s"},{"name":"Dev"}]}
                """.formatted(site.idOf("Cleo"));

        assertThat(deliver(result, "whsec_YW5vdGhlciBzZWNyZXQ=")).isEqualTo(401);
        assertThat(status(cookie)).doesNotContain("K7QM2XPD");
        assertThat(deliver(result, StudioSite.WEBHOOK_SECRET)).isEqualTo(200);
        assertThat(deliver(result, StudioSite.WEBHOOK_SECRET)).isEqualTo(200);
        assertThat(status(cookie)).containsOnlyOnce("K7QM2XPD");
    }

    @Test
    void theExamplesTypesAreThoseOfItsGame() {
        assertThat(StudioSite.EXAMPLE.resolve("parlour-games.d.ts")).hasSameTextualContentAs(site.generateTypes());
    }

    private static void signUpAndQueue(Browser browser, String name) {
        browser.fill("login", name, "a long password").press("Sign up").see("Hello, " + name);
        browser.doublePress("Find an opponent");
    }

    private static String column(int number) {
        return "#board button:nth-child(%d)[aria-disabled=false]".formatted(number);
    }

    private static int deliver(String body, String secret) throws Exception {
        long now = Instant.now().getEpochSecond();
        return send(request("/webhook", body)
                        .header("webhook-id", "one")
                        .header("webhook-timestamp", String.valueOf(now))
                        .header("webhook-signature", new Webhook(secret).sign("one", now, body)))
                .statusCode();
    }

    /** Gives the first event of a user's status stream. */
    private static String status(String cookie) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(site.url() + "/api/status"))
                .header("Cookie", cookie)
                .build();
        try (var lines = HTTP.send(request, HttpResponse.BodyHandlers.ofLines()).body()) {
            return lines.findFirst().orElseThrow();
        }
    }

    private static HttpRequest.Builder request(String path, String body) {
        return HttpRequest.newBuilder(URI.create(site.url() + path)).POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
