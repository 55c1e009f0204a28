package search

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

// TrialCopies is how many copies of a deck card a host takes, where it may.
const TrialCopies = 2

// Hosts are legal decks in which other cards can be tried.
type Hosts struct {
	// space has the hosts' own cards for its pool, so that no repair brings in a card that nobody plays.
	space *Space
	decks []*decks.Deck
	// holders counts the hosts that list each card.
	holders map[cards.Code]int
	// recruits are the hosts' characters at each grade, the dearest first.
	recruits []decks.Card
	points   map[decks.Card]int
}

// Fit is one way to try a card.
type Fit struct {
	Host int `json:"host"`
	// Copies is how many of a deck card go in.
	Copies int `json:"copies,omitempty"`
	// Deck is the host with a character, a plot or a battlefield put in. It is nil for a deck card.
	Deck *decks.Deck `json:"deck,omitempty"`
}

// NewHosts takes decks that are legal in a format.
func NewHosts(lib *cards.Library, format *decks.Format, hosts []*decks.Deck) (*Hosts, error) {
	h := &Hosts{decks: hosts, holders: map[cards.Code]int{}, points: map[decks.Card]int{}}
	limits := Limits{Listed: &decks.Deck{}, Pool: map[cards.Code]int{}}
	for _, host := range hosts {
		for i, c := range host.Cards {
			if f, known := lib.Facts(c.Code); known && !c.Aside && list(host.Cards[:i]).copies(c.Code) == 0 {
				limits.Pool[c.Code] = f.Copies
				h.holders[c.Code]++
			}
		}
	}
	var err error
	if h.space, err = NewSpace(lib, format, limits, 0); err != nil {
		return nil, err
	}
	for _, code := range h.space.codes {
		if f := h.space.facts(code); f.Type == ir.Character {
			for grade := range f.Points {
				h.recruits = append(h.recruits, decks.Card{Code: code, Grade: grade + 1})
			}
		}
	}
	slices.SortStableFunc(h.recruits, func(a, b decks.Card) int {
		return cmp.Or(h.Points(b)-h.Points(a), h.holders[b.Code]-h.holders[a.Code])
	})
	return h, nil
}

// Points is what a character or a plot costs in the format, before any other card's discount.
func (h *Hosts) Points(c decks.Card) int {
	c.Key = 0
	points, known := h.points[c]
	if !known {
		points = h.space.gaps(nil).Spare - h.space.gaps(list{c}).Spare
		h.points[c] = points
	}
	return points
}

// Fits finds up to some number of hosts for a card, the most suitable first. The error says why there is none.
func (h *Hosts) Fits(code cards.Code, most int) ([]Fit, error) {
	lib := h.space.lib
	var free []int
	for i, host := range h.decks {
		if !slices.ContainsFunc(host.Cards, func(c decks.Card) bool { return lib.Original(c.Code) == lib.Original(code) }) {
			free = append(free, i)
		}
	}
	affinities := h.affinities(code)
	slices.SortStableFunc(free, func(a, b int) int { return affinities[b] - affinities[a] })
	var fits []Fit
	if h.space.slotOf(code) == teamSlot {
		fits = h.nearestTeams(code, free, most)
	} else {
		for _, host := range free {
			if fit, ok := h.swapIn(code, host); ok {
				if fits = append(fits, fit); len(fits) == most {
					break
				}
			}
		}
	}
	switch {
	case len(fits) > 0:
		return fits, nil
	case len(free) < len(h.decks):
		return nil, errors.New("the only hosts that can take it have it already")
	}
	return nil, h.obstacle(code)
}

var scriptWord = regexp.MustCompile(`"[^"]*"|[a-z-]+`)

// affinities counts, for each host, the subtypes and titles that it has of
// those that a card's script names. Without them many a card can't be played.
func (h *Hosts) affinities(code cards.Code) []int {
	counts := make([]int, len(h.decks))
	for _, word := range slices.Compact(slices.Sorted(slices.Values(scriptWord.FindAllString(h.space.lib.Source(code).Text(), -1)))) {
		trait, _ := ir.TraitNamed(word)
		if word[0] != '"' && (trait.Subtypes == 0 || word == "move") { // which is a verb too
			continue
		}
		for i, host := range h.decks {
			if slices.ContainsFunc(host.Cards, func(c decks.Card) bool {
				f := h.space.facts(c.Code)
				return f.Traits.Subtypes&trait.Subtypes != 0 || f.Title == strings.Trim(word, `"`)
			}) {
				counts[i]++
			}
		}
	}
	return counts
}

// swapIn tries a battlefield in place of a host's, or a deck card beside all of the host's.
func (h *Hosts) swapIn(code cards.Code, host int) (Fit, bool) {
	s, l := h.space, list(h.decks[host].Cards)
	if s.slotOf(code) == battlefieldSlot {
		l = l.without(slices.IndexFunc(l, func(c decks.Card) bool { return !c.Aside && s.slotOf(c.Code) == battlefieldSlot })).with(code, 1)
		return Fit{Host: host, Deck: s.deck(l, h.decks[host])}, s.gaps(l).Closed()
	}
	fit := Fit{Host: host}
	// The deck's size is one problem.
	for l = l.with(code, 1); fit.Copies < TrialCopies && len(s.gaps(l).Problems) <= 1; l = l.with(code, 1) {
		fit.Copies++
	}
	return fit, fit.Copies > 0
}

// obstacle is what keeps a card out of the host that comes closest to taking it.
func (h *Hosts) obstacle(code cards.Code) error {
	s := h.space
	var fewest []string
	for _, host := range h.decks {
		team := s.team(host.Cards)
		if s.slotOf(code) == teamSlot {
			team = nil
		}
		before := s.gaps(team).Problems
		problems := slices.DeleteFunc(s.gaps(team.with(code, 1)).Problems, func(text string) bool { return slices.Contains(before, text) })
		if len(problems) > 0 && (fewest == nil || len(problems) < len(fewest)) {
			fewest = problems
		}
	}
	switch {
	case fewest != nil:
		return errors.New(strings.Join(fewest, "; "))
	case s.slotOf(code) == teamSlot:
		return errors.New("no legal team with it keeps half of a host's deck")
	}
	return errors.New("it breaks a rule of each host's deck, such as the restricted list")
}
