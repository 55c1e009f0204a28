package decks

import (
	"errors"
	"fmt"
	"slices"

	"holotable/cards"
	"holotable/internal/ir"
)

// Vary derives a deck from another by taking out and putting in cards, written
// as in a list: "1x Take Cover", "eKylo Ren". Each new card inherits the key of
// one that left, so that both decks meet the same luck. To change a character's
// grade, remove it and add it. The result need not be legal.
func (r *Reader) Vary(base *Deck, remove, add []string) (*Deck, error) {
	if _, err := r.layout(base.Cards); err != nil {
		return nil, fmt.Errorf("%s: %w", base.Name, err)
	}
	d := base.clone()
	s := r.sheet("remove")
	for _, e := range s.looseEntries(remove) {
		s.remove(d, e)
	}
	if len(s.faults) > 0 {
		return nil, errors.Join(s.faults...)
	}
	s = r.sheet("add")
	s.addEntries(s.looseEntries(add))
	added, err := s.settle(append([]Card{}, d.Cards...))
	if err != nil {
		return nil, err
	}
	left := slices.DeleteFunc(slices.Clone(base.Cards), func(c Card) bool { return slices.Contains(d.Cards, c) })
	d.Cards, d.Assumed = inherit(r.lib, d.Cards, added, left), append(d.Assumed, s.assumed...)
	d.sort()
	return d, nil
}

// looseEntries reads lines that belong to no file.
func (s *sheet) looseEntries(lines []string) (entries []*entry) {
	for _, text := range lines {
		if len(text) > maxLineSize {
			s.fault(0, "%s is longer than %d characters", excerpt(text), maxLineSize)
			continue
		}
		l := &textLine{raw: tidy(text)}
		if s.classify(l); len(l.entries) == 0 {
			s.fault(0, `%s names no card; write it like "1x Take Cover"`, excerpt(text))
		}
		for _, e := range l.entries {
			if e.section, e.exported = anywhere, false; l.opens != nil {
				e.section = *l.opens
			}
			entries = append(entries, e)
		}
	}
	return entries
}

// remove takes an entry's cards out of a deck, in whichever printing it has them.
func (s *sheet) remove(d *Deck, e *entry) {
	set, found := s.findSets([]*entry{e})[e.set]
	if !found {
		return
	}
	meanings := s.byName
	if e.position > 0 {
		meanings = func(e *entry, set string) []*cards.Facts { return s.atPosition(e, set, false) }
	}
	isCopy := func(f *cards.Facts) func(Card) bool {
		return func(c Card) bool {
			return c.Aside == e.section.aside && s.lib.Original(c.Code) == s.lib.Original(f.Code) && (!e.elite || c.Grade > 1)
		}
	}
	named := meanings(e, set)
	held := slices.DeleteFunc(slices.Clone(named), func(f *cards.Facts) bool { return !slices.ContainsFunc(d.Cards, isCopy(f)) })
	switch {
	case len(named) == 0 || e.none:
		return
	case len(held) == 0:
		s.fault(0, "%s has no %s to take out", d.Name, excerpt(e.text))
		return
	case len(held) > 1:
		var readings []reading
		for _, f := range held {
			readings = append(readings, copiesOf(f.Code, 1, 1))
		}
		s.unclear(&item{text: e.text}, readings)
		return
	}
	n := max(e.count, 1)
	if gradedByQuantity(held[0]) {
		n = 1
	}
	// The last copies go, so that the first keep their keys.
	for i := len(d.Cards) - 1; i >= 0 && n > 0; i-- {
		if isCopy(held[0])(d.Cards[i]) {
			d.Cards, n = slices.Delete(d.Cards, i, i+1), n-1
		}
	}
	if n > 0 {
		s.fault(0, "%s has only %d of %s to take out", d.Name, e.count-n, excerpt(e.text))
	}
}

// Inheriting is the deck with the keys of another, to be compared with it: the
// cards that both have keep the base's keys, and the others pair up.
func (d *Deck) Inheriting(lib *cards.Library, base *Deck) *Deck {
	heir := d.clone()
	heir.Cards = inherit(lib, nil, heir.Cards, slices.Clone(base.Cards))
	return heir
}

// inherit gives the added cards the keys of those that left, and appends them
// to the kept ones. The likest cards pair up first.
func inherit(lib *cards.Library, kept, added, left []Card) []Card {
	facts := func(c Card) *cards.Facts {
		if f, ok := lib.Facts(c.Code); ok {
			return f
		}
		return &cards.Facts{Type: ir.Event}
	}
	taken := slices.Concat(kept, left)
	keyed := make([]bool, len(added))
	for _, alike := range []func(a, b *cards.Facts) bool{
		func(a, b *cards.Facts) bool { return lib.Original(a.Code) == lib.Original(b.Code) },
		func(a, b *cards.Facts) bool { return a.Type == b.Type },
		func(a, b *cards.Facts) bool { return a.Type.InDeck() && b.Type.InDeck() },
	} {
		for i, c := range added {
			k := slices.IndexFunc(left, func(old Card) bool { return old.Aside == c.Aside && alike(facts(c), facts(old)) })
			if k >= 0 && !keyed[i] {
				added[i].Key, keyed[i] = left[k].Key, true
				left = slices.Delete(left, k, k+1)
			}
		}
	}
	for i := range added {
		if !keyed[i] {
			added[i].Key = added[i].freeKey(taken)
			taken = append(taken, added[i])
		}
	}
	return append(kept, added...)
}

// Drawn lists the different cards of the draw deck, by the code of one printing each.
func (d *Deck) Drawn(lib *cards.Library) (codes []cards.Code) {
	for _, c := range d.Cards {
		same := func(code cards.Code) bool { return lib.Original(code) == lib.Original(c.Code) }
		if f, ok := lib.Facts(c.Code); ok && f.Type.InDeck() && !c.Aside && !slices.ContainsFunc(codes, same) {
			codes = append(codes, c.Code)
		}
	}
	return codes
}

// Blanked is the deck with every copy of one card of its draw deck, in any
// printing, replaced by its cards.Blank.
func (d *Deck) Blanked(lib *cards.Library, code cards.Code) (*Deck, error) {
	blanked, found := d.clone(), false
	for i, c := range d.Cards {
		if f, ok := lib.Facts(c.Code); ok && f.Type.InDeck() && !c.Aside && lib.Original(c.Code) == lib.Original(code) {
			blanked.Cards[i].Blank, found = true, true
		}
	}
	if !found {
		return nil, fmt.Errorf("the draw deck of %s has no card %s", d.Name, code)
	}
	return blanked, nil
}
