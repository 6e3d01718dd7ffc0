package dev.parlour.game;

/**
 * A game's id, title and instructions, as the lobby shows them.
 *
 * @param id small letters, digits and hyphens, as in {@code life-duel}
 * @param rules how to play, in plain text, with a blank line between paragraphs
 */
public record About(String id, String title, String rules) {
    public About {
        if (!id.matches("[a-z][a-z0-9-]{0,39}")) {
            throw new IllegalArgumentException("A game's id is up to 40 small letters, digits and hyphens, not: " + id);
        }
    }
}
