package dev.parlour.game;

import java.util.List;

/** What a game starts from: its options, who sits in each seat, and its dice. */
public record Setup<O>(O options, List<Sitter> sitters, Dice dice) {}
