package dev.parlour.cli.page;

import dev.parlour.cli.text.ErrorText;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.function.Consumer;

/** The services that a page may use. All of them, and their callbacks, run on the UI thread. */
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

    /** Returns whether a page is on the stack, on top or not. */
    boolean isOpen(Page page);

    /** Shows a sentence under the page for a few seconds. */
    void say(String news);

    /** Shows why a request failed. */
    default void sayRefusal(ClientException why) {
        say(ErrorText.of(why));
    }

    /** Takes a sentence down early, if it is the one that is shown. */
    void retract(String news);

    /** Returns the time of a monotonic clock, in milliseconds. */
    long now();

    ServerAddress server();

    /** Returns whether the server is there and answering. */
    boolean connected();

    AccountActions account();

    /** Says who the player is, and what the server offers. */
    ServerMessage.Welcome welcome();

    /** Sends a request. */
    void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused);

    /** Sends a request, ignores its answer, and shows any refusal. */
    default void tell(ClientMessage request) {
        ask(request, answer -> {}, why -> say(why.getMessage()));
    }

    /** Steers in a real-time game. There is no answer, and nothing is sent while the connection is lost. */
    void input(ClientMessage.Input input);

    /** Makes an HTTP call in the background, and shows any failure. */
    <T> void fetch(Lookup<T> lookup, Consumer<T> found);
}
