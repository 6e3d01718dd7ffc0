package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

/** Steps for tests of what happens inside a room. Each person is a tab of one browser, on a phone's screen. */
abstract class RoomTestBase extends BrowserTestBase {

    static final String MY_TURN = "[data-may-move=true]";

    /** Says hello on a socket of its own with this tab's token, sends one request, and hangs up once it is answered. */
    private static final String REQUEST = """
            const [name, request, done] = arguments;
            const socket = new WebSocket(`ws://${location.host}/ws`);
            const send = (message) => socket.send(JSON.stringify(message));
            const token = sessionStorage.getItem("parlour.token") || undefined;
            socket.onopen = () => send({ type: "hello", protocol: 1, name, token });
            socket.onmessage = ({ data }) => {
              const message = JSON.parse(data);
              if (message.type === "welcome") sessionStorage.setItem("parlour.token", message.token);
              if (message.re === 1) {
                socket.onclose = () => done(message.type === "error" ? data : (message.room ?? ""));
                socket.close();
              } else if (message.type === "welcome" && !message.re) send({ ...JSON.parse(request), id: 1 });
            };
            """;

    String code;
    String hostTab;
    String friendTab;

    @Override
    Browser browser() {
        Browser browser = new Browser().onAPhone();
        // A tab gets its guest on /healthz, which names no icon.
        browser.expectInConsole("favicon.ico");
        return browser;
    }

    /** Has the guest Anne create a room with these fields, in JSON with single quotes. She is not in it afterwards. */
    void create(String fields) {
        hostTab = open("/healthz").tab();
        code = request("Anne", "{'type':'create'," + fields + "}");
    }

    /** Opens a tab for a new guest. */
    String guest(String name, String site) {
        String tab = anne.openTab(site + "/healthz");
        request(name, "{'type':'ping'}");
        return tab;
    }

    /** Starts a game between Anne and Ben, and goes on in Anne's tab. */
    Browser start(String fields) {
        create(fields);
        anne.visit(link()).see("One seat is waiting");
        friendTab = guest("Ben", server.url(""));
        anne.visit(link()).find("[data-status=playing]");
        return host();
    }

    String link() {
        return server.url("/r/" + code);
    }

    Browser host() {
        return anne.in(hostTab);
    }

    Browser friend() {
        return anne.in(friendTab);
    }

    /** Plays a move of chess in the present tab, by clicking its two squares. */
    Browser move(String from, String to) {
        scrollTo(".masthead");
        anne.click(MY_TURN + " [data-square=" + from + "]").click("[data-square=" + to + "]");
        return anne.gone(MY_TURN);
    }

    Browser chat(String line) {
        anne.find(".chat input").sendKeys(line + "\n");
        return anne;
    }

    Browser scrollTo(String selector) {
        anne.run("arguments[0].scrollIntoView()", anne.find(selector));
        return anne;
    }

    /** Waits until an element that is wholly on the screen has text that matches a pattern. */
    Browser seeInView(String selector, String pattern) {
        return anne.waitFor(
                pattern + " in " + selector,
                () -> anne.findInView(selector).getText().matches("(?s)" + pattern));
    }

    /** Sends a request as this tab's guest, under this name, and gives the code of the room in the answer, if any. */
    String request(String name, String json) {
        String answer = (String) anne.driver.executeAsyncScript(REQUEST, name, json.replace('\'', '"'));
        assertThat(answer).doesNotContain("error");
        return answer;
    }
}
