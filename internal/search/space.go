// Package search proposes better decks and fairer cards. It plays no games: it
// asks a trial for them, and the same answers always lead to the same questions.
// So that processors agree, every product is rounded before it is added.
// See docs/search.md.
package search

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

// Limits say which decks a search may propose.
type Limits struct {
	// Listed is the user's list, which may be short.
	Listed *decks.Deck `json:"listed"`
	// Pool has the most copies of each card that a deck may hold, in one printing.
	Pool map[cards.Code]int `json:"pool"`
	// Locked has the fewest.
	Locked map[cards.Code]int `json:"locked,omitempty"`
	// Swaps is how many of the listed cards may leave.
	Swaps int `json:"swaps"`
	// Team lets characters and plots change.
	Team bool `json:"team,omitempty"`
}

// A list is a deck's cards. Their keys mean nothing until it is made a deck.
type list []decks.Card

func (l list) copies(code cards.Code) (n int) {
	for _, c := range l {
		if c.Code == code && !c.Aside {
			n++
		}
	}
	return n
}

func (l list) with(code cards.Code, grade int) list {
	return append(slices.Clip(l), decks.Card{Code: code, Grade: grade})
}

func (l list) without(i int) list { return slices.Delete(slices.Clone(l), i, i+1) }

// minus is the cards that another list lacks.
func (l list) minus(other list) (rest list) {
	matched := make([]bool, len(other))
next:
	for _, c := range l {
		for i, o := range other {
			if !matched[i] && o.Code == c.Code && o.Grade == c.Grade && o.Aside == c.Aside {
				matched[i] = true
				continue next
			}
		}
		rest = append(rest, c)
	}
	return rest
}

func (l list) sorted() list {
	aside := map[bool]int{true: 1}
	return slices.SortedStableFunc(slices.Values(l), func(a, b decks.Card) int {
		return cmp.Or(aside[a.Aside]-aside[b.Aside], cmp.Compare(a.Code, b.Code), b.Grade-a.Grade)
	})
}

// identity is equal for lists of the same cards.
func (l list) identity() string {
	var b strings.Builder
	for _, c := range l.sorted() {
		b.WriteString(string(c.Code))
		b.WriteByte(byte(c.Grade))
	}
	return b.String()
}

// A slot is a part of a deck. Cards replace others of the same slot.
type slot uint8

const (
	teamSlot slot = iota
	battlefieldSlot
	drawSlot
)

// Space is the legal decks within some limits.
type Space struct {
	Limits
	lib    *cards.Library
	format *decks.Format
	reader *decks.Reader
	codes  []cards.Code            // of the pool, in order
	suited map[string][]cards.Code // by team
	rng    *rand.Rand
	model  *model
}

// NewSpace makes a space, whose random choices follow from the seed.
func NewSpace(lib *cards.Library, format *decks.Format, limits Limits, seed uint64) (*Space, error) {
	s := &Space{Limits: limits, lib: lib, format: format, reader: decks.NewReader(lib, format), suited: map[string][]cards.Code{}}
	for code := range limits.Pool {
		if _, ok := lib.Facts(code); !ok {
			return nil, fmt.Errorf("the search's pool has the card %s, and this build has none", code)
		}
		s.codes = append(s.codes, code)
	}
	slices.Sort(s.codes)
	s.rng = rand.New(rand.NewPCG(seed, 0x736561726368))
	s.model = newModel(s)
	return s, nil
}

// within is a space of the same pool, with other limits and guesses of its own.
func (s *Space) within(limits Limits) *Space {
	other := *s
	other.Limits, other.Pool, other.rng = limits, s.Pool, rand.New(rand.NewPCG(s.rng.Uint64(), 0))
	other.suited = map[string][]cards.Code{}
	other.model = newModel(&other)
	return &other
}

func (s *Space) facts(code cards.Code) *cards.Facts {
	f, _ := s.lib.Facts(code)
	return f
}

func (s *Space) slotOf(code cards.Code) slot {
	switch t := s.facts(code).Type; {
	case t.InDeck():
		return drawSlot
	case t == ir.Battlefield:
		return battlefieldSlot
	}
	return teamSlot
}

func (s *Space) team(l list) list {
	return slices.DeleteFunc(slices.Clone(l), func(c decks.Card) bool { return c.Aside || s.slotOf(c.Code) != teamSlot })
}

func (s *Space) gaps(l list) decks.Gaps {
	gaps, err := s.reader.Gaps(&decks.Deck{Cards: l})
	if err != nil {
		gaps.Problems = []string{err.Error()}
	}
	return gaps
}

// faithful reports whether a list keeps the locked cards, and enough of the listed ones.
func (s *Space) faithful(l list) bool {
	gone := list(s.Listed.Cards).minus(l)
	return len(gone) <= s.Swaps && !slices.ContainsFunc(gone, func(c decks.Card) bool { return c.Aside || l.copies(c.Code) < s.Locked[c.Code] })
}

// suitedTo lists the pool's battlefields and draw cards that a list's team may take.
func (s *Space) suitedTo(l list) []cards.Code {
	team := s.team(l)
	suited, known := s.suited[team.identity()]
	if !known {
		before := len(s.gaps(team).Problems)
		for _, code := range s.codes {
			if s.slotOf(code) != teamSlot && len(s.gaps(team.with(code, 1)).Problems) <= before {
				suited = append(suited, code)
			}
		}
		if len(s.suited) == maxTeamsKnown {
			clear(s.suited)
		}
		s.suited[team.identity()] = suited
	}
	return suited
}

const maxTeamsKnown = 256

// An offer is one copy of a card that could come or go, and what it is thought to be worth.
type offer struct {
	code  cards.Code
	worth float64
	slot  slot
	// listed is true if the user's list has this copy.
	listed bool
}

// offers lists the copies that a list could add, the best first.
func (s *Space) offers(l list, values valuation) []offer { return s.offersOf(s.suitedTo(l), l, values) }

func (s *Space) offersOf(codes []cards.Code, l list, values valuation) (all []offer) {
	for _, code := range codes {
		for held := l.copies(code); held < s.Pool[code]; held++ {
			all = append(all, offer{code, values(code, held), s.slotOf(code), held < list(s.Listed.Cards).copies(code)})
		}
	}
	slices.SortStableFunc(all, func(a, b offer) int { return cmp.Compare(b.worth, a.worth) })
	return all
}

// fill adds the best cards that a list has room for. It may still have gaps.
func (s *Space) fill(l list, values valuation) (list, decks.Gaps) {
	return s.fillFrom(l, s.offers(l, values))
}

func (s *Space) fillFrom(l list, offers []offer) (list, decks.Gaps) {
	gaps := s.gaps(l)
	for _, o := range offers {
		if gaps.Cards+gaps.Battlefields == 0 {
			break
		}
		if room := map[slot]int{battlefieldSlot: gaps.Battlefields, drawSlot: gaps.Cards}; room[o.slot] == 0 {
			continue
		}
		longer := l.with(o.code, 1)
		if after := s.gaps(longer); len(after.Problems) <= len(gaps.Problems) {
			l, gaps = longer, after
		}
	}
	return l, gaps
}

// spares lists the last copy of each card that is not locked, the worst first.
func (s *Space) spares(l list, values valuation) (all []offer) {
	for i, c := range l {
		if held := l.copies(c.Code); !c.Aside && l[:i].copies(c.Code) == 0 && held > s.Locked[c.Code] {
			all = append(all, offer{c.Code, values(c.Code, held-1), s.slotOf(c.Code), held <= list(s.Listed.Cards).copies(c.Code)})
		}
	}
	slices.SortStableFunc(all, func(a, b offer) int { return cmp.Compare(a.worth, b.worth) })
	return all
}

// improve swaps the worst cards of a legal list for better ones, up to some number of them.
func (s *Space) improve(l list, values valuation, swaps int) list {
	// A card that cannot replace any of the few worst is most likely barred by one that stays.
	const attempts = 4
	listed := list(s.Listed.Cards)
	spares, capped := s.spares(l, values), len(listed.minus(l)) >= s.Swaps
	for _, in := range s.offers(l, values) {
		tried := 0
		for _, out := range spares {
			if out.worth >= in.worth || tried == attempts || swaps == 0 {
				break
			}
			if out.code == in.code || out.slot != in.slot || capped && out.listed && !in.listed {
				continue
			}
			next := l.without(slices.IndexFunc(l, func(c decks.Card) bool { return c.Code == out.code && !c.Aside })).with(in.code, 1)
			if !s.faithful(next) {
				continue
			}
			if tried++; s.gaps(next).Closed() {
				l, swaps = next, swaps-1
				spares, capped = s.spares(l, values), len(listed.minus(l)) >= s.Swaps
				break
			}
		}
	}
	return l
}

// Start is the deck that a search sets out from: the listed one, with any gaps
// filled by rule of thumb. The error says why there is nothing to search.
func (s *Space) Start() (*decks.Deck, error) {
	start := s.Listed
	if !s.gaps(start.Cards).Closed() {
		l, err := s.draft()
		if err != nil {
			return nil, err
		}
		start = s.deck(l, s.Listed)
	}
	if len(s.neighbours(start, 1, 1, 1)) == 0 && len(s.otherTeams(start, 1)) == 0 {
		return nil, errors.New("the locks, the cap on swaps and the pool leave no legal change to try; loosen one of them")
	}
	return start, nil
}

func (s *Space) draft() (list, error) {
	const attempts = 200
	var gaps decks.Gaps
	for range attempts {
		var l list
		if l, gaps = s.fill(s.Listed.Cards, s.model.sample(1)); gaps.Closed() {
			return l, nil
		}
	}
	switch {
	case len(gaps.Problems) > 0:
		return nil, fmt.Errorf("found no legal way to finish the list: %s; mend that in the list", strings.Join(gaps.Problems, "; "))
	case gaps.Cards > 0:
		return nil, fmt.Errorf("with every legal, playable card of the pool, the deck is still %d short; widen the pool", gaps.Cards)
	}
	return nil, errors.New("the list needs a battlefield, and the pool has no legal, playable one; list one, or widen the pool")
}

// deck makes a list into a deck that meets the same luck as another.
func (s *Space) deck(l list, like *decks.Deck) *decks.Deck {
	return (&decks.Deck{Name: like.Name, Cards: l.sorted()}).Inheriting(s.lib, like)
}

// A gathering collects different decks.
type gathering struct {
	decks []*decks.Deck
	seen  map[string]bool
}

// gather starts a gathering that will take none of some decks.
func gather(barred ...*decks.Deck) *gathering {
	g := &gathering{seen: map[string]bool{}}
	for _, d := range barred {
		g.seen[list(d.Cards).identity()] = true
	}
	return g
}

// add reports whether any of the decks was new.
func (g *gathering) add(more ...*decks.Deck) (added bool) {
	for _, d := range more {
		if id := list(d.Cards).identity(); !g.seen[id] {
			g.seen[id], g.decks, added = true, append(g.decks, d), true
		}
	}
	return added
}

// neighbours makes up to n other decks, each some swaps from one. Each follows
// its own guess at the cards' worth, which strays further the bolder it is.
func (s *Space) neighbours(of *decks.Deck, n, swaps int, boldness float64) []*decks.Deck {
	const patience = 30
	g := gather(of)
	for misses := 0; len(g.decks) < n && misses < patience; {
		values := s.model.sample(boldness * float64(1+misses*misses))
		if misses++; g.add(s.deck(s.improve(of.Cards, values, swaps), of)) {
			misses = 0
		}
	}
	return g.decks
}
