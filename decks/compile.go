package decks

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/engine"
)

// CompileOptions change how a deck is compiled.
type CompileOptions struct {
	// AllowMissing lets unplayable cards play with their dice and no abilities.
	AllowMissing bool
}

// Compile makes the deck that the engine plays, with the cards of DefaultAside
// added. It does not check legality. Unless the options allow them, it refuses
// a deck that has Missing cards, and names them.
func (d *Deck) Compile(lib *cards.Library, options CompileOptions) (engine.Deck, error) {
	deck, missing, err := d.compile(lib, lib.Compile)
	if err != nil {
		return engine.Deck{}, fmt.Errorf("%s: %w", d.Name, err)
	}
	if len(missing) > 0 && !options.AllowMissing {
		names := make([]string, len(missing))
		for i, f := range missing {
			names[i] = label(f)
		}
		return engine.Deck{}, fmt.Errorf("%s cannot be played, as it needs %s with no exact script: %s; with --allow-missing, such cards play with their dice and no abilities",
			d.Name, plural(len(missing), "card"), strings.Join(names, ", "))
	}
	return deck, nil
}

// Missing lists the unplayable cards in the deck, and those that its cards can
// flip to or bring into a game.
func (d *Deck) Missing(lib *cards.Library) ([]*cards.Facts, error) {
	_, missing, err := d.compile(lib, lib.Compile)
	return missing, err
}

func (d *Deck) compile(lib *cards.Library, compile func(cards.Code) (*engine.Definition, error)) (deck engine.Deck, missing []*cards.Facts, err error) {
	defaults, err := d.DefaultAside(lib)
	if err != nil {
		return deck, nil, err
	}
	var reached []*engine.Definition
	reach := func(code cards.Code) (*engine.Definition, error) {
		if i := slices.IndexFunc(reached, func(c *engine.Definition) bool { return c.Code == code }); i >= 0 {
			return reached[i], nil
		}
		card, err := compile(code)
		if err != nil {
			return nil, err
		}
		if !card.Playable() {
			missing = append(missing, &card.Facts)
			card = &engine.Definition{Facts: card.Facts}
		}
		reached = append(reached, card)
		return card, nil
	}
	for _, c := range slices.Concat(d.Cards, defaults) {
		entry := engine.Entry{Grade: c.Grade, Aside: c.Aside, Key: c.Key}
		if facts, ok := lib.Facts(c.Code); ok && c.Blank {
			entry.Card = cards.Blank(facts)
		} else if entry.Card, err = reach(c.Code); err != nil {
			return deck, nil, err
		}
		deck.Entries = append(deck.Entries, entry)
	}
	listed := len(reached)
	reserve, err := lib.Reserve(reached)
	for _, card := range reserve {
		if _, err := reach(card.Code); err != nil {
			return deck, nil, err
		}
	}
	deck.Reserve = reached[listed:]
	slices.SortFunc(missing, func(a, b *cards.Facts) int { return strings.Compare(string(a.Code), string(b.Code)) })
	return deck, missing, err
}

// DefaultAside lists the cards that the deck sets aside without listing them:
// the default choice of each card that brings some, unless the list makes its own.
func (d *Deck) DefaultAside(lib *cards.Library) ([]Card, error) {
	played := slices.DeleteFunc(slices.Clone(d.Cards), func(c Card) bool { return c.Blank })
	brings := func(c Card) bool { f, ok := lib.Facts(c.Code); return ok && len(f.Brings) > 0 }
	if !slices.ContainsFunc(played, brings) {
		return nil, nil
	}
	l, err := newCatalog(lib).layout(played)
	if err != nil {
		return nil, err
	}
	room := l.asideRoom()
	for _, c := range l.aside {
		room.place(c)
	}
	all := slices.Clone(d.Cards)
	for _, bringer := range l.bringers() {
		if slices.ContainsFunc(room, func(q *quota) bool { return q.ruler == bringer && len(q.held) > 0 }) {
			continue
		}
		for _, code := range bringer.Brings {
			c := Card{Code: code, Grade: 1, Aside: true}
			c.Key = c.freeKey(all)
			all = append(all, c)
		}
	}
	return all[len(d.Cards):], nil
}
