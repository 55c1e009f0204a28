package search

import (
	"cmp"
	"fmt"
	"slices"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

// What a scout believes before any game, in win rate.
const (
	pointWorth      = 0.02 // of each point that a member costs
	characterSpread = 0.05 // how far characters of one cost differ
	memberSpread    = 0.02 // and plots, grades, colours and sides
	fieldBonus      = 0.02 // for a card that an opponent plays, and thrice that if a known deck has it
)

const (
	// mostSquads is how many teams a scout considers at each price.
	mostSquads    = 5000
	mostShortlist = 16
)

// A Scout looks for the best team of a card at each of some prices. Points
// change no game, so a team's games count at every price at which it is legal.
type Scout struct {
	// Teams counts the legal teams at each price.
	Teams []int

	spaces []*Space
	squads [][]*squad
	// order is every card that a deck could take. All teams take the first that
	// they may, so that their decks are as alike as the rules allow.
	order []offer
	// known are ready decks that hold the listed cards.
	known []*decks.Deck
	model *model
	next  int // the first index not yet used
}

// A squad is a team, with its deck once it has been called up.
type squad struct {
	team list
	// rank decides which teams are considered: the fullest, and among those a random sample.
	rank uint64
	// traits are what the scout's model knows of the team.
	traits *decks.Deck
	deck   *decks.Deck
	// unfit is true if the pool cannot fill its deck.
	unfit bool
}

// NewScout finds the teams that hold the listed cards of some spaces, which
// differ only in points. Their decks start from the cards of some examples.
// An example that holds the listed cards, and keeps to the pool, also competes as it is.
func NewScout(spaces []*Space, examples []*decks.Deck) (*Scout, error) {
	s := spaces[0]
	c := &Scout{Teams: make([]int, len(spaces)), spaces: spaces, squads: make([][]*squad, len(spaces))}
	q := decks.TeamQuery{Format: s.format, Among: func(code cards.Code) bool { return s.Pool[code] > 0 }}
	for _, space := range spaces {
		q.Libraries = append(q.Libraries, space.lib)
	}
	for _, card := range s.Listed.Cards {
		q.With = append(q.With, card.Code)
	}
	samples := make([]sample, len(spaces))
	err := decks.Teams(q, func(team *decks.Team) error {
		luck := s.rng.Uint32()
		for i, fit := range team.Fits {
			if fit.Legal {
				c.Teams[i]++
				// A point to spare is often one that nothing good can be bought with.
				samples[i].add(team.Cards, uint64(max(fit.Spare, 1))<<32|uint64(luck), mostSquads)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	c.model = &model{rng: s.rng, of: map[cards.Code][]*term{}}
	known := map[string]*squad{}
	for i := range samples {
		for _, p := range samples[i].best(mostSquads) {
			if id := p.team.identity(); known[id] == nil {
				known[id], p.traits = p, c.traitsOf(p.team)
			} else {
				p = known[id]
			}
			c.squads[i] = append(c.squads[i], p)
		}
	}
	bonus := map[cards.Code]float64{}
	for _, d := range examples {
		worth := fieldBonus
		if s.holdsListed(d) {
			if worth *= 3; !slices.ContainsFunc(d.Cards, func(card decks.Card) bool { return !card.Aside && s.Pool[s.lib.Original(card.Code)] == 0 }) {
				c.known = append(c.known, d)
			}
		}
		for _, card := range d.Cards {
			code := s.lib.Original(card.Code)
			bonus[code] = max(bonus[code], worth)
		}
	}
	c.order = s.deckOrder(bonus)
	return c, nil
}

// holdsListed reports whether a deck has the listed cards, at any grade and in any printing.
func (s *Space) holdsListed(d *decks.Deck) bool {
	plain := func(l list) (codes list) {
		for _, c := range s.team(l) {
			codes = codes.with(s.lib.Original(c.Code), 1)
		}
		return codes
	}
	return len(plain(s.Listed.Cards).minus(plain(d.Cards))) == 0
}

// A sample keeps the teams of the lowest ranks.
type sample struct {
	kept []*squad
	// cutoff, once it is set, is a rank that can no longer be among them.
	cutoff uint64
}

func (s *sample) add(team list, rank uint64, most int) {
	if s.cutoff > 0 && rank >= s.cutoff {
		return
	}
	if s.kept = append(s.kept, &squad{team: slices.Clone(team), rank: rank}); len(s.kept) == 2*most {
		s.cutoff = s.best(most)[most-1].rank
	}
}

func (s *sample) best(most int) []*squad {
	slices.SortStableFunc(s.kept, func(a, b *squad) int { return cmp.Compare(a.rank, b.rank) })
	s.kept = s.kept[:min(len(s.kept), most)]
	return s.kept
}

// deckOrder offers every battlefield and draw card of the pool, the likeliest first.
func (s *Space) deckOrder(bonus map[cards.Code]float64) []offer {
	guess := s.model.sample(0.5)
	codes := slices.DeleteFunc(slices.Clone(s.codes), func(code cards.Code) bool { return s.slotOf(code) == teamSlot })
	return s.offersOf(codes, nil, func(code cards.Code, held int) float64 { return guess(code, held) + bonus[code] })
}

// traitsOf writes a team as the model's "cards": each member at its grade, and
// each colour and side, which stand for the deck that they allow.
func (c *Scout) traitsOf(team list) *decks.Deck {
	m, traits := c.model, &decks.Deck{}
	learn := func(name cards.Code, prior, spread float64) {
		if m.of[name] == nil {
			m.of[name], m.codes = []*term{m.newTerm(prior, spread)}, append(m.codes, name)
		}
		traits.Cards = append(traits.Cards, decks.Card{Code: name})
	}
	var flags ir.Flags
	for _, card := range team {
		f, worth := c.spaces[0].facts(card.Code), 0.0
		if points, err := c.spaces[0].reader.Points(card.Code); err == nil && card.Grade <= len(points) {
			worth = float64(pointWorth * float64(points[card.Grade-1]))
		}
		if f.Type == ir.Character {
			flags |= f.Traits.Flags
			learn(card.Code, 0, characterSpread)
		}
		learn(cards.Code(fmt.Sprint(card.Code, " at grade ", card.Grade)), worth, memberSpread)
	}
	for _, word := range (ir.Traits{Flags: flags & (ir.Colors | ir.Affiliations)}).Words() {
		learn(cards.Code(word), 0, memberSpread)
	}
	return traits
}

// callUp finds the likeliest teams at a price by one guess, leaving out some, and gives each a deck.
func (c *Scout) callUp(price, n int, boldness float64, taken []*squad) (called []*squad) {
	values, s := c.model.sample(boldness), c.spaces[price]
	worth := make(map[*squad]float64, len(c.squads[price]))
	for _, p := range c.squads[price] {
		sum := 0.0
		for _, trait := range p.traits.Cards {
			sum += values(trait.Code, 0)
		}
		worth[p] = sum
	}
	for len(called) < n {
		var best *squad
		most := 0.0
		for _, p := range c.squads[price] {
			if w := worth[p]; (best == nil || w > most) && !p.unfit && !slices.Contains(taken, p) && !slices.Contains(called, p) {
				best, most = p, w
			}
		}
		if best == nil {
			break
		}
		if best.deck == nil {
			l, gaps := s.fillFrom(best.team, c.order)
			if best.unfit = !gaps.Closed(); best.unfit {
				continue
			}
			best.deck = s.deck(l, s.Listed)
		}
		called = append(called, best)
	}
	return called
}

// Draft is a legal deck at a price, or nil if there is none.
func (c *Scout) Draft(price int) *decks.Deck {
	for _, p := range c.callUp(price, 1, 0, nil) {
		return p.deck
	}
	return nil
}

// Survey learns what characters and plots are worth, from a few games of each of many teams.
// The budget must be LeastBudget or more for each price.
func (c *Scout) Survey(budget int, trial Trial[*decks.Deck, float64]) error {
	const eachPrice, leastGames, mostHeats = 8, 60, 40
	heats := min(max(budget/(eachPrice*len(c.spaces)*leastGames), 1), mostHeats)
	for range heats {
		var heat []*squad
		for i := range eachPrice * len(c.spaces) {
			heat = append(heat, c.callUp(i%len(c.spaces), 1, 1, heat)...)
		}
		var playing, traits []*decks.Deck
		for _, p := range heat {
			playing, traits = append(playing, p.deck), append(traits, p.traits)
		}
		games := budget / heats / len(heat)
		scores, err := trial(playing, c.next, c.next+games)
		if err != nil {
			return err
		}
		c.next += games
		c.model.observe(traits, scores, games)
		c.model.fit()
	}
	return nil
}

// Shortlist is the known decks and the teams that the survey favours at a price, which must have a Draft.
func (c *Scout) Shortlist(price int) *Shortlist {
	l := &Shortlist{space: c.spaces[price], first: c.next}
	called := c.callUp(price, mostShortlist/2, 0, nil)
	for range mostShortlist / 2 {
		called = append(called, c.callUp(price, 1, 0.5, called)...)
	}
	g := gather()
	for _, d := range c.known {
		if len(g.decks) < mostShortlist && l.space.gaps(d.Cards).Closed() {
			g.add(l.space.deck(d.Cards, l.space.Listed))
		}
	}
	for _, p := range called {
		g.add(p.deck)
	}
	for _, d := range g.decks {
		l.drafts = append(l.drafts, draft{d, Limits{Listed: d, Swaps: decks.MaxCards}})
	}
	return l
}

// Playoff gives each price the best of some decks that is legal at it, so that
// a team found at a dear price also counts at a cheap one. Its games begin at an index.
func (c *Scout) Playoff(winners []*decks.Deck, first, budget int, trial Trial[*decks.Deck, float64]) ([]*decks.Deck, error) {
	g := gather()
	g.add(winners...)
	winners = g.decks
	scores, err := trial(winners, first, first+budget/len(winners))
	if err != nil {
		return nil, err
	}
	best := make([]*decks.Deck, len(c.spaces))
	for price, s := range c.spaces {
		top := -1
		for i, d := range winners {
			if (top < 0 || scores[i] > scores[top]) && s.gaps(d.Cards).Closed() {
				top = i
			}
		}
		best[price] = winners[top]
	}
	return best, nil
}
