// Package ir holds cards in compiled form: the facts printed on them, and
// their abilities as instructions and expressions. Package script writes this
// form and package engine runs it. Nothing here changes during a game.
package ir

import (
	"hash/fnv"
	"strings"
	"unicode"
)

// Code identifies one printing of a card, or one side of it: "01011", "13001B".
type Code string

// Card is a card's facts and what it does.
type Card struct {
	Facts
	Script
}

// Facts are what a card's frame shows, and how far its script has come.
type Facts struct {
	Code     Code
	Title    string
	Subtitle string
	Set      string // the set's short name, such as "AW"
	Position int    // the number printed beside the set's icon

	Type   CardType
	Traits Traits // colour, affiliation, uniqueness and subtypes
	Cost   int
	CostX  bool  // the printed cost is X
	Points []int // for one die, two dice and so on
	Health int
	Die    *Die
	Copies int // how many a deck may hold

	Reprints Code   // the card that this is another printing of
	Flips    []Code // its reverse side, or the reverse sides to choose from
	Parallel Code   // the card whose die it uses
	Brings   []Code // what a deck sets aside for it, unless the deck says otherwise

	Draft      bool     // only the facts are written, not the abilities
	Unplayable string   // why the card cannot be played exactly
	Notes      []string // readings chosen where the printed text allows several
	Differs    []Difference
}

// Difference records a fact on which the card database is wrong.
type Difference struct {
	Fact, Reason string
}

// Playable reports whether the card's script does all that the card does.
func (f *Facts) Playable() bool { return !f.Draft && f.Unplayable == "" }

// Name is the title with the subtitle, as deck lists write it.
func (f *Facts) Name() string {
	if f.Subtitle == "" {
		return f.Title
	}
	return f.Title + ", " + f.Subtitle
}

// Script is everything on a card that is not a fact.
type Script struct {
	// Abilities holds the printed abilities, and after each the abilities of
	// the lasting effects that it creates.
	Abilities []*Ability
	Keywords  Flags
	Guardian  int8 // how many dice Guardian may remove
	Detect    int8 // how many cards Detect reveals
	Renew     int8 // the cost to play it from the discard pile

	EntersExhausted bool
	EntersWith      [TokenCount]int8

	Needs    *Expr  // a play restriction on the game
	Only     *Expr  // a play restriction on the host, which is "it"
	Modify   *Expr  // the hosts of a mod, tested on "it"
	Limit    Traits // the upgrades of which its host may hold only LimitTo
	LimitTo  int
	X        *Expr // the value of X on its die
	Modifies *Expr // the dice that its sides without a symbol can modify

	Names []Code // the other cards that it can bring into the game
}

// TitleKey is equal for cards that are copies of each other.
type TitleKey uint64

// KeyOfTitle ignores case, spacing and punctuation, in which printings differ.
func KeyOfTitle(title string) TitleKey {
	h := fnv.New64a()
	h.Write([]byte(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, title)))
	return TitleKey(h.Sum64())
}
