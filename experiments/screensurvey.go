package experiments

import (
	"cmp"
	"slices"

	"holotable/internal/search"
)

// surveyFirst is the first index that a survey plays. Scouting never reaches it.
const surveyFirst = searchFirst + maxGames/2

// A suspect is a card of a host that may be its weakest.
type suspect struct {
	// lane is the host with the card's copies blank, which have these places in its list.
	lane   *lane
	places []int
	// worth is what a copy has added so far.
	worth float64
}

// survey finds the weakest cards of the hosts, all at once. In each round every
// suspect is left blank in turn, and the half that are missed most are cleared.
func (c *screening) survey(budget int) error {
	const rounds = 3
	hosts := c.surveyed()
	bases, suspects := make([]*lane, len(hosts)), make([][]suspect, len(hosts))
	for i, host := range hosts {
		row := c.plan.Rows[host]
		bases[i] = c.newLane(row.Name, noRow, host, row.Deck, surveyFirst)
		for _, code := range row.Deck.Drawn(c.lib) {
			blanked, err := row.Deck.Blanked(c.lib, code)
			if err != nil {
				return err
			}
			s := suspect{lane: c.newLane(row.Name+" without "+string(code), noRow, host, blanked, bases[i].first)}
			for place, card := range blanked.Cards {
				if card.Blank {
					s.places = append(s.places, place)
				}
			}
			suspects[i] = append(suspects[i], s)
		}
	}
	games := 0
	for range rounds {
		lanes := slices.Clone(bases)
		for _, s := range slices.Concat(suspects...) {
			lanes = append(lanes, s.lane)
		}
		games += budget / rounds / max(len(lanes)*len(c.weights), 1)
		var requests []request
		for _, l := range lanes {
			requests = append(requests, l.upTo(games)...)
		}
		if err := c.play(slices.Values(requests)); err != nil {
			return err
		}
		for i, left := range suspects {
			for k, s := range left {
				left[k].worth = c.gainsOver(bases[i], s.lane).Mean() / float64(len(s.places))
			}
			slices.SortStableFunc(left, func(a, b suspect) int { return cmp.Compare(a.worth, b.worth) })
			suspects[i] = left[:min(max((len(left)+1)/2, search.TrialCopies), len(left))]
		}
	}
	c.weakest = map[int][]int{}
	for i, host := range hosts {
		var places []int
		for _, s := range suspects[i] {
			places = append(places, s.places...)
		}
		c.weakest[host] = places[:min(len(places), search.TrialCopies)]
	}
	return nil
}
