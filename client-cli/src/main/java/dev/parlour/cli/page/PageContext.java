package dev.parlour.cli.page;

import dev.parlour.cli.text.ErrorText;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.function.Consumer;

/** What a page can do. All of it, callbacks included, runs on the one thread that draws. */
public interface PageContext {

    /** A call that waits for the server's HTTP routes. */
    interface Lookup<T> {
        T from(ParlourApi api) throws InterruptedException;
    }

    /** Puts a page on top of the others. */
    void open(Page page);

    /** Closes the top page. */
    void back();

    /** Closes all the pages above this one. */
    void backTo(Page page);

    Page top();

    /** Says whether a page is on the stack, on top or not. */
    boolean isOpen(Page page);

    /** Shows a sentence under the page for a few seconds. */
    void say(String news);

    /** Shows why a request failed. */
    default void sayRefusal(ClientException why) {
        say(ErrorText.of(why));
    }

    /** Takes a sentence down early, if it is the one that is shown. */
    void retract(String news);

    /** Gives milliseconds that mean something only beside each other. */
    long now();

    ServerAddress server();

    /** Says whether the server is there and answering. */
    boolean connected();

    AccountActions account();

    /** Says who the player is, and what the server offers. */
    ServerMessage.Welcome welcome();

    /** Sends a request. */
    void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused);

    /** Sends a request whose answer needs nothing done, and whose refusal is said. */
    default void tell(ClientMessage request) {
        ask(request, answer -> {}, why -> say(why.getMessage()));
    }

    /** Looks something up without holding up the screen. A failure is said. */
    <T> void fetch(Lookup<T> lookup, Consumer<T> found);
}
