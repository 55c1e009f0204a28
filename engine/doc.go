// Package engine plays Star Wars: Destiny by its rules.
//
// A [Match] is compiled once from decks and settings, and is shared by every
// game of it. A [State] is one game: plain data, which allocates nothing as it
// is played and can be cloned at any decision. Agents see it through a [View].
//
// The game is a chain of small decisions. [State.Moves] lists the choices at
// the current one, and [State.Apply] makes one and runs on to the next.
// Comments cite the parts and headings of the ARH Rules Reference.
package engine

// MaxSeats is how many players a game can have.
const MaxSeats = 4
