package experiments

import (
	"cmp"
	"slices"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/record"
	"holotable/stats"
)

// A screen surveys its hosts for their weakest cards, scouts the set's cards to
// learn which need the most games, and then measures them all on fresh games.
// Nothing is decided from the fresh games, so their intervals need no correction for it.

// The shares of a screen's games, in hundredths. The rest are fresh.
const (
	surveyShare = 12
	scoutShare  = 9 // for each round
	scoutRounds = 2
)

// watchedGames is about how many of a card's fresh games are kept in detail, which says how often it is played.
const watchedGames = 600

// A screening is the conduct of a screen.
type screening struct {
	*session
	*setSearch
	lib *cards.Library
	// weights are the field's.
	weights []float64
	// weakest has, for each host that was surveyed, the places in its list that deck cards take.
	weakest  map[int][]int
	entrants []*entrant
}

// An entrant is a card of the set as it is tried.
type entrant struct {
	*cards.Facts
	cost   int
	margin float64
	berths []berth
	// peers are the other entrants of its type and cost, and middle those that it is measured against.
	peers, middle []int
	peerGroup     string
	use           Use
}

// A berth is a host with an entrant put in.
type berth struct {
	base baseline
	deck *decks.Deck
}

// A baseline is a host as it is, or with blanks for its weakest cards.
type baseline struct {
	host    int
	blanked bool
}

func conductScreen(s *session, r *Result) (err error) {
	c := &screening{session: s, setSearch: s.plan.Search.Screen}
	r.Screen, r.Rows = &Screening{Set: c.Set, Name: c.Name, Format: c.Format, Unplaced: append([]Unplaced{}, c.Unplaced...)}, []Row{}
	r.Screen.Strong, r.Screen.Weak, r.Screen.HardlyPlayed = []cards.Code{}, []cards.Code{}, []cards.Code{}
	if c.lib, err = s.plan.Cards.Library(); err != nil {
		return err
	}
	if c.lib, err = s.plan.Rows[0].library(c.lib, 1); err != nil {
		return err
	}
	for _, opponent := range s.plan.Field {
		c.weights = append(c.weights, opponent.Weight)
	}
	s.progress.Expected = s.plan.Games
	if err := c.survey(s.plan.Games * surveyShare / 100); err != nil {
		return err
	}
	if err := c.seatEntrants(r.Screen); err != nil || len(c.entrants) == 0 {
		return err
	}
	needs, err := c.scout()
	if err != nil {
		return err
	}
	fresh := c.newHeat(0)
	games := fresh.allot(needs, s.plan.Games-s.progress.Games)
	if err := fresh.watch(games); err != nil {
		return err
	}
	err = fresh.reach(games)
	fresh.sumUp(r)
	s.compareAgents = fresh.compareAgents
	return err
}

// seatEntrants puts each card in its hosts, now that their weakest cards are known.
func (c *screening) seatEntrants(result *Screening) error {
	format, err := storedFormat(c.Format, c.FormatText, c.lib)
	if err != nil {
		return err
	}
	reader := decks.NewReader(c.lib, format)
	for _, card := range c.Cards {
		if _, err := c.lib.Compile(card.Code); err != nil {
			return err
		}
		e := &entrant{cost: card.Cost, margin: card.Margin}
		e.Facts, _ = c.lib.Facts(card.Code)
		for _, fit := range card.Fits {
			b := berth{baseline{fit.Host, fit.Deck == nil}, fit.Deck}
			if b.deck == nil {
				b.deck = c.deckOf(b.base)
				for _, place := range c.weakest[fit.Host][:fit.Copies] {
					b.deck.Cards[place].Code, b.deck.Cards[place].Blank = card.Code, false
				}
			}
			if gaps, err := reader.Gaps(b.deck); err != nil {
				return err
			} else if gaps.Closed() {
				e.berths = append(e.berths, b)
			}
		}
		if len(e.berths) == 0 {
			result.Unplaced = append(result.Unplaced, Unplaced{e.Code, e.Name(), "its hosts are not legal with it in place of their weakest cards"})
		} else {
			c.entrants = append(c.entrants, e)
		}
	}
	findPeers(c.entrants)
	return nil
}

// deckOf makes a baseline's deck anew.
func (c *screening) deckOf(base baseline) *decks.Deck {
	deck := *c.plan.Rows[base.host].Deck
	if deck.Cards = slices.Clone(deck.Cards); base.blanked {
		for _, place := range c.weakest[base.host] {
			deck.Cards[place].Blank = true
		}
	}
	return &deck
}

// scout plays rounds of games that are in no result. It settles whom each
// entrant is measured against, and returns their needs for more games.
func (c *screening) scout() (needs []float64, err error) {
	h, needs := c.newHeat(searchFirst), slices.Repeat([]float64{1}, len(c.entrants))
	for range scoutRounds {
		if err := h.reach(h.allot(needs, c.plan.Games*scoutShare/100)); err != nil {
			return nil, err
		}
		samples := h.samples()
		means := make([]float64, len(samples))
		for i, sample := range samples {
			means[i] = sample.Mean()
		}
		for i, e := range c.entrants {
			// Without the highest and lowest quarters, one broken card doesn't make its peers look weak.
			ranked := slices.SortedStableFunc(slices.Values(e.peers), func(a, b int) int { return cmp.Compare(means[a], means[b]) })
			quarter := (len(ranked) + 1) / 4
			e.middle = ranked[quarter : len(ranked)-quarter]
			needs[i] = c.edge(i, samples).Doubt(e.margin) * float64(h.lanes[i][0].asked*len(e.berths))
		}
	}
	return needs, nil
}

func (c *screening) edge(entrant int, samples []stats.Sample) stats.Edge {
	var middle []stats.Sample
	for _, peer := range c.entrants[entrant].middle {
		middle = append(middle, samples[peer])
	}
	return stats.EdgeOver(samples[entrant], middle)
}

// A lane is one deck's games against the field. The lanes of one host meet the same luck.
type lane struct {
	finalist
	host int
	// Games count from the index first. It has asked for so many against each opponent.
	first, asked int
}

func (c *screening) stream(host, opponent int) int { return host*len(c.weights) + opponent }

func (c *screening) newLane(name string, row, host int, deck *decks.Deck, first int) *lane {
	l, own := &lane{host: host, first: first}, c.plan.Rows[host]
	own.Deck, l.outcomes = deck, make([][]record.Outcome, len(c.weights))
	for j, opponent := range c.plan.Field {
		series := c.enter(name+" v "+opponent.Name, row, j, c.plan.matchup(c.stream(host, j), own.Rules, own.Player, opponent.Player))
		series.brief, l.series = true, append(l.series, series)
	}
	return l
}

// upTo asks for the games that bring the lane to a number against each opponent.
func (l *lane) upTo(games int) (requests []request) {
	if games <= l.asked {
		return nil
	}
	for j, series := range l.series {
		requests = append(requests, request{series, l.first + l.asked, l.first + games, func(_ int, more []record.Outcome) {
			l.outcomes[j] = append(l.outcomes[j], more...)
		}})
	}
	l.asked = games
	return requests
}

// gainsOver compares the lane with another of its host, game by game.
func (c *screening) gainsOver(l, base *lane) (sample stats.Sample) {
	for j, weight := range c.weights {
		gains := make([]stats.Gain, min(len(l.outcomes[j]), len(base.outcomes[j])))
		for index := range gains {
			before, after := base.outcomes[j][index], l.outcomes[j][index]
			if gains[index] = stats.Gain(gain(before.Won(0), after.Won(0))); before.Ending == record.Aborted || after.Ending == record.Aborted {
				gains[index] = stats.Void
			}
		}
		sample = append(sample, stats.Stint{Stream: c.stream(l.host, j), Weight: weight, Gains: gains})
	}
	return sample
}
