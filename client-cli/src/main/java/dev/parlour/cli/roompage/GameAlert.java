package dev.parlour.cli.roompage;

/**
 * A game that needs a player who is not looking at it.
 *
 * @param text a few words that name the game and what has happened
 */
public record GameAlert(String room, String text) {}
