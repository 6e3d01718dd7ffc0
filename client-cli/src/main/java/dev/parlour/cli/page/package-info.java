/** The interfaces of the full-screen client's pages, and three general pages: a menu, a question and a text. */
@NullMarked
package dev.parlour.cli.page;

import org.jspecify.annotations.NullMarked;
