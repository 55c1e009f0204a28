package ir

import (
	"math/bits"
	"slices"
)

// CardType is a card's type.
type CardType uint8

// The card types, in the order of their Flags.
const (
	Character CardType = iota
	Upgrade
	Downgrade
	Support
	Event
	Plot
	Battlefield
)

func (t CardType) String() string { return flagNames[t] }

// Flag is the trait of having this type.
func (t CardType) Flag() Flags { return 1 << (t % 32) }

// InDeck reports whether cards of this type are part of a draw deck.
func (t CardType) InDeck() bool { return t >= Upgrade && t <= Event }

// Flags is a set of types, colours, affiliations and keywords.
type Flags uint32

// The flags that follow the card types.
const (
	Red Flags = 1 << (iota + Battlefield + 1)
	Blue
	Yellow
	Gray
	Hero
	Villain
	Neutral
	Unique
	Ambush
	Guardian
	Redeploy
	Piloting
	Detect
	Charm
	Resilience
	Renew

	Types        = Red - 1
	Colors       = Red | Blue | Yellow | Gray
	Affiliations = Hero | Villain | Neutral
	Keywords     = Ambush | Guardian | Redeploy | Piloting | Detect | Charm | Resilience | Renew
)

var flagNames = []string{
	"character", "upgrade", "downgrade", "support", "event", "plot", "battlefield",
	"red", "blue", "yellow", "gray", "hero", "villain", "neutral", "unique",
	"Ambush", "Guardian", "Redeploy", "Piloting", "Detect", "Charm", "Resilience", "Renew",
}

// Subtypes is a set of subtypes.
type Subtypes uint64

// The subtypes that a player may name for a character come first.
var subtypeNames = []string{
	"advisor", "apprentice", "bounty-hunter", "droid", "engineer", "ewok", "guard", "gungan",
	"inquisitor", "jawa", "jedi", "leader", "musician", "nightbrother", "partisan", "pilot", "pirate",
	"scavenger", "scoundrel", "shapeshifter", "sith", "spectre", "spy", "trooper", "twilek", "witch", "wookiee",

	"mod", "ability", "artillery", "bomb", "bounty", "capital-ship", "creature", "cultist", "curse",
	"death-star", "equipment", "form", "format", "injury", "intel", "location", "mission", "move",
	"podracer", "spell", "title", "trap", "vehicle", "weapon",
}

const (
	// Mod is the subtype of upgrades that attach to supports.
	Mod Subtypes = 1 << 27
	// CharacterSubtypes are the choices for "choose a character subtype".
	CharacterSubtypes = Mod - 1
)

// Traits is a set of the words that describe cards.
type Traits struct {
	Subtypes Subtypes
	Flags    Flags
}

// TraitNamed finds one trait by the word that scripts use for it.
func TraitNamed(word string) (Traits, bool) {
	t, ok := traitsByName[word]
	return t, ok
}

var traitsByName = func() map[string]Traits {
	byName := make(map[string]Traits)
	for i, name := range flagNames {
		byName[name] = Traits{Flags: 1 << i}
	}
	for i, name := range subtypeNames {
		byName[name] = Traits{Subtypes: 1 << i}
	}
	return byName
}()

// TraitNames lists the word for every trait.
func TraitNames() []string { return slices.Concat(flagNames, subtypeNames) }

// With is the union of two sets of traits.
func (t Traits) With(u Traits) Traits { return Traits{t.Subtypes | u.Subtypes, t.Flags | u.Flags} }

// Without is t less the traits of u.
func (t Traits) Without(u Traits) Traits {
	return Traits{t.Subtypes &^ u.Subtypes, t.Flags &^ u.Flags}
}

// Shares reports whether t has any trait of u.
func (t Traits) Shares(u Traits) bool { return t.Subtypes&u.Subtypes != 0 || t.Flags&u.Flags != 0 }

// Words names each trait in the set.
func (t Traits) Words() []string {
	var words []string
	for rest := t.Flags; rest != 0; rest &= rest - 1 {
		words = append(words, flagNames[bits.TrailingZeros32(uint32(rest))])
	}
	for rest := t.Subtypes; rest != 0; rest &= rest - 1 {
		words = append(words, subtypeNames[bits.TrailingZeros64(uint64(rest))])
	}
	return words
}
