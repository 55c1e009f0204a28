package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"holotable/stats"
)

// Balancing is a search for the fewest changes that put every deck's win rate in a band.
type Balancing struct {
	// Steps has, for each thing that may change, how far each of its other values is from the present one.
	Steps [][]int
	// Most is how many things may change at once.
	Most int
	// Pairings are the decks that meet, numbered from 0. A trial gives the first one's record in each.
	Pairings [][2]int
	Band     stats.Interval
}

// Change gives one thing one of its other values.
type Change struct{ Thing, Value int }

// Option is a set of changes, in the order of their things.
type Option []Change

// A prospect is an option with what is known of it.
type prospect struct {
	Option
	steps   int
	tallies []stats.Tally // by pairing
	// miss is how far from the band's middle the furthest deck is: a forecast, until it has played.
	miss, doubt float64
}

type balancer struct {
	Balancing
	trial Trial[Option, []stats.Tally]
	next  int
	decks int
}

// LeastBudget is the fewest games that Search can work with.
func (b Balancing) LeastBudget() int {
	const gamesEach = 150
	return (len(slices.Concat(b.Steps...)) + 10) * len(b.Pairings) * gamesEach
}

// Search returns the best few options, the best first, or none if nothing needs
// changing. They are lucky by selection, so measure them again.
func (b Balancing) Search(budget int, trial Trial[Option, []stats.Tally]) ([]Option, error) {
	s := &balancer{Balancing: b, trial: trial}
	for _, pairing := range b.Pairings {
		s.decks = max(s.decks, pairing[0]+1, pairing[1]+1)
	}
	budget /= len(b.Pairings)

	// 1. Measure the unchanged decks, and each change by itself.
	base := &prospect{}
	singles := s.extend([]*prospect{base})
	games := budget / 4 / (1 + len(singles))
	if err := s.play(append(singles, base), 0, games); err != nil || base.miss+base.doubt <= b.Band.HalfWidth() {
		return nil, err
	}
	budget -= games * (1 + len(singles))
	forecast := s.forecaster(base, singles)

	// 2. Race the likeliest sets of one change, then of two, and so on until one is in the band.
	const beamWidth, hopeless = 200, 0.04
	var raced []*prospect
	beam := []*prospect{base}
	for size := 1; size <= b.Most && !slices.ContainsFunc(raced, s.wellInBand); size++ {
		beam = s.extend(beam)
		for _, p := range beam {
			p.miss = forecast(p.Option)
		}
		slices.SortStableFunc(beam, func(a, b *prospect) int { return cmp.Compare(s.cost(a), s.cost(b)) })
		beam = beam[:min(len(beam), beamWidth)]
		share := budget / 2
		if size == b.Most {
			share = budget
		} else if beam[0].miss > b.Band.HalfWidth()+hopeless || share < leastRace {
			continue
		}
		survivors, err := s.race(beam[:min(len(beam), max(share/1500, Finalists), 40)], share)
		if err != nil {
			return nil, err
		}
		raced, budget = append(raced, survivors...), budget-share
	}
	return s.shortlist(raced), nil
}

// leastRace is the fewest games, in each pairing, that make a race worth running.
const leastRace = 200

// extend lists the different options that have one more change than one of some.
func (s *balancer) extend(shorter []*prospect) (longer []*prospect) {
	seen := map[string]bool{}
	for _, p := range shorter {
		for thing, values := range s.Steps {
			at, taken := slices.BinarySearchFunc(p.Option, thing, func(c Change, thing int) int { return c.Thing - thing })
			for value := 0; value < len(values) && !taken; value++ {
				option := slices.Insert(slices.Clone(p.Option), at, Change{thing, value})
				if id := fmt.Sprint(option); !seen[id] {
					seen[id], longer = true, append(longer, &prospect{Option: option, steps: p.steps + values[value]})
				}
			}
		}
	}
	return longer
}

// forecaster takes each change to multiply a pairing's odds as it did by itself.
func (s *balancer) forecaster(base *prospect, singles []*prospect) func(Option) float64 {
	odds := func(t stats.Tally) float64 { return float64(t.Wins+1) / float64(t.Games-t.Wins+1) }
	alone := map[Change][]stats.Tally{}
	for _, p := range singles {
		alone[p.Option[0]] = p.tallies
	}
	return func(option Option) float64 {
		return s.miss(func(pairing int) float64 {
			before := odds(base.tallies[pairing])
			after := before
			for _, c := range option {
				after = after * odds(alone[c][pairing]) / before
			}
			return after / (1 + after)
		})
	}
}

// miss is how far the furthest deck is from the band's middle. Of two decks, only the first counts.
func (s *balancer) miss(rate func(pairing int) float64) (furthest float64) {
	sums := make([]float64, s.decks)
	for i, pairing := range s.Pairings {
		r := rate(i)
		sums[pairing[0]] += r
		sums[pairing[1]] += 1 - r
	}
	if s.decks == 2 {
		sums = sums[:1]
	}
	for _, sum := range sums {
		furthest = max(furthest, math.Abs(sum/float64(s.decks-1)-float64((s.Band.Low+s.Band.High)/2)))
	}
	return furthest
}

// cost ranks options of one size: those well inside the band by their steps, and the rest by their miss.
func (s *balancer) cost(p *prospect) float64 {
	const stepCost = 0.001
	return max(p.miss, s.Band.HalfWidth()/2) + float64(stepCost*float64(p.steps))
}

// wellInBand leaves a margin for luck. The margin is at most half of the band,
// or a small budget would drive the search on to needless changes.
func (s *balancer) wellInBand(p *prospect) bool {
	return p.miss+min(p.doubt, s.Band.HalfWidth()/2) <= s.Band.HalfWidth()
}

func (s *balancer) play(prospects []*prospect, first, end int) error {
	var options []Option
	for _, p := range prospects {
		options = append(options, p.Option)
	}
	records, err := s.trial(options, first, end)
	if err != nil {
		return err
	}
	s.next = end
	for i, p := range prospects {
		for pairing, earlier := range p.tallies {
			records[i][pairing].Wins += earlier.Wins
			records[i][pairing].Games += earlier.Games
		}
		p.tallies = records[i]
		p.miss = s.miss(func(pairing int) float64 { return p.tallies[pairing].Rate() })
		// This is 1.5 standard errors of an even win rate.
		p.doubt = 0.75 / math.Sqrt(float64(max(p.tallies[0].Games, 1)*(s.decks-1)))
	}
	return nil
}

func (s *balancer) race(prospects []*prospect, budget int) (survivors []*prospect, err error) {
	race := stats.Race{Candidates: len(prospects), Keep: Finalists, Budget: budget, First: s.next}
	credited := make([]float64, len(prospects))
	standings, err := race.Run(func(left []int, first, end int) (scores []float64, err error) {
		err = s.play(pick(prospects, left), first, end)
		// A race averages its rounds, but a miss belongs to all the games together.
		// So a round scores what brings the average to the present cost.
		for _, i := range left {
			total := float64(-s.cost(prospects[i]) * float64(end-race.First))
			scores, credited[i] = append(scores, (total-credited[i])/float64(end-first)), total
		}
		return scores, err
	})
	for _, standing := range standings {
		survivors = append(survivors, prospects[standing.Candidate])
	}
	return survivors, err
}

// shortlist puts first the options in the band, from the smallest, and then the
// nearest. Those near the band's edge never crowd out the first that is well inside.
func (s *balancer) shortlist(raced []*prospect) (options []Option) {
	slices.SortStableFunc(raced, func(a, b *prospect) int {
		if max(a.miss, b.miss) > s.Band.HalfWidth() {
			return cmp.Compare(a.miss, b.miss)
		}
		return cmp.Or(len(a.Option)-len(b.Option), a.steps-b.steps, cmp.Compare(a.miss, b.miss))
	})
	if safe := slices.IndexFunc(raced, s.wellInBand); safe >= Finalists {
		raced[Finalists-1] = raced[safe]
	}
	for _, p := range raced[:min(len(raced), Finalists)] {
		options = append(options, p.Option)
	}
	return options
}
