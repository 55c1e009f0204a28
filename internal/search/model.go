package search

import (
	"fmt"
	"math"
	"math/rand/v2"

	"holotable/cards"
	"holotable/decks"
)

// What the model believes before any game, in win rate for one copy of a card.
const (
	cardSpread   = 0.012 // how far cards differ from others of their sort
	sortSpread   = 0.008 // and sorts from each other
	listedBonus  = 0.005 // somebody chose the card
	dieBonus     = 0.008
	dearPenalty  = 0.005 // for each resource that it costs over two
	gameVariance = 0.2   // of one game's score, less what shared luck explains
	misfit       = 0.01  // how far a deck's rate strays from the sum of its cards
	fading       = 0.8   // the weight left to a result after each generation
)

// A model guesses what each card is worth, by a ridge regression of decks'
// scores on the cards that they hold. So one game tells of every card swapped.
// It only chooses what to race: none of its figures is reported.
type model struct {
	rng   *rand.Rand
	codes []cards.Code
	terms []*term
	// of has the terms that add up to a card's worth. The first is its own.
	of   map[cards.Code][]*term
	rows []observation
}

// A term is one unknown: the worth of a card or of a sort, or the luck of a trial.
type term struct {
	value, prior float64
	firmness     float64 // the inverse of the prior's variance
	doubt        float64 // about the standard error of value
	uses         []use
}

// A use says how many times a term counts in an observation.
type use struct {
	row   int
	times float64
}

// An observation is one deck's score in one trial.
type observation struct{ residual, weight float64 }

func newModel(s *Space) *model {
	m := &model{rng: s.rng, codes: s.codes, of: map[cards.Code][]*term{}}
	sorts := map[string]*term{}
	for _, code := range s.codes {
		f, prior := s.facts(code), 0.0
		if list(s.Listed.Cards).copies(code) > 0 {
			prior = listedBonus
		}
		m.of[code] = []*term{m.newTerm(prior, cardSpread)}
		if !f.Type.InDeck() {
			continue
		}
		join := func(sort string, prior float64) {
			if sorts[sort] == nil {
				sorts[sort] = m.newTerm(prior, sortSpread)
			}
			m.of[code] = append(m.of[code], sorts[sort])
		}
		cost := min(f.Cost, 5)
		join(fmt.Sprint(f.Type, f.Die != nil), 0)
		if prior = -float64(dearPenalty * float64(max(cost-2, 0))); f.Die != nil {
			prior += dieBonus
		}
		join(fmt.Sprint(cost, f.Die != nil), prior)
	}
	return m
}

func (m *model) newTerm(prior, spread float64) *term {
	t := &term{value: prior, prior: prior, firmness: 1 / (spread * spread), doubt: spread}
	m.terms = append(m.terms, t)
	return t
}

// observe notes the scores of decks that played the same games, by how each differs from the first.
func (m *model) observe(played []*decks.Deck, scores []float64, games int) {
	luck := m.newTerm(scores[0], 1)
	for i, d := range played {
		row := observation{scores[i], 1 / (gameVariance/float64(games) + misfit*misfit)}
		count := func(t *term, times float64) {
			if last := len(t.uses) - 1; last < 0 || t.uses[last].row != len(m.rows) {
				t.uses = append(t.uses, use{row: len(m.rows)})
			}
			t.uses[len(t.uses)-1].times += times
			row.residual -= float64(times * t.value)
		}
		countAll := func(l list, times float64) {
			for _, c := range l {
				for _, t := range m.of[c.Code] {
					count(t, times)
				}
			}
		}
		count(luck, 1)
		countAll(list(d.Cards).minus(played[0].Cards), 1)
		countAll(list(played[0].Cards).minus(d.Cards), -1)
		m.rows = append(m.rows, row)
	}
}

// fit solves for the terms, one at a time and over and over (Gauss-Seidel).
func (m *model) fit() {
	const sweeps = 40
	for range sweeps {
		for _, t := range m.terms {
			pull, firmness := float64(t.firmness*(t.prior-t.value)), t.firmness
			for _, u := range t.uses {
				row := m.rows[u.row]
				pull += float64(row.weight * u.times * row.residual)
				firmness += float64(row.weight * u.times * u.times)
			}
			step := pull / firmness
			t.value, t.doubt = t.value+step, 1/math.Sqrt(firmness)
			for _, u := range t.uses {
				m.rows[u.row].residual -= float64(step * u.times)
			}
		}
	}
}

// fade discounts what was seen, since a card's worth depends on the deck around it.
func (m *model) fade() {
	for i := range m.rows {
		m.rows[i].weight *= fading
	}
}

// A valuation is the worth of one more copy of a card, in a deck that holds some already.
type valuation func(code cards.Code, held int) float64

// sample draws a guess at every card's worth (Thompson sampling). With a
// boldness of 0 it is the best guess, and with 1 it strays by the model's doubt.
func (m *model) sample(boldness float64) valuation {
	type guess struct{ first, falloff float64 }
	guesses := make(map[cards.Code]guess, len(m.codes))
	for _, code := range m.codes {
		spread := boldness * m.of[code][0].doubt
		g := guess{float64(spread * m.noise()), spread * math.Abs(m.noise()) / 2}
		for _, t := range m.of[code] {
			g.first += t.value
		}
		guesses[code] = g
	}
	return func(code cards.Code, held int) float64 {
		g := guesses[code]
		return g.first - float64(g.falloff*float64(held))
	}
}

// noise is bell-shaped with a variance of 1. Unlike rand's, it is the same on every processor.
func (m *model) noise() float64 {
	const scale = 1 << 20
	return float64(m.rng.IntN(scale)+m.rng.IntN(scale)+m.rng.IntN(scale)-3*scale/2) / (scale / 2)
}
