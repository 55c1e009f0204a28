package experiments

import (
	"slices"

	"holotable/internal/record"
	"holotable/stats"
)

// A heat is all the entrants of a screen in all their berths, and the baselines, on one range of game indices.
type heat struct {
	*screening
	lanes [][]*lane // by entrant and berth
	// baselines are in a fixed order.
	baselines []baseline
	bases     map[baseline]*lane
}

// newHeat enters the matchups. Those of fresh games, from index 0, belong to the result's rows: the hosts, and then the entrants.
func (c *screening) newHeat(first int) *heat {
	h := &heat{screening: c, bases: map[baseline]*lane{}}
	row := func(i int) int {
		if first > 0 {
			return noRow
		}
		return i
	}
	for host, contender := range c.plan.Rows {
		for _, base := range []baseline{{host, false}, {host, true}} {
			name := contender.Name
			if base.blanked {
				name += " with blanks"
			}
			if !base.blanked || c.weakest[host] != nil {
				h.baselines, h.bases[base] = append(h.baselines, base), c.newLane(name, row(host), host, c.deckOf(base), first)
			}
		}
	}
	for i, e := range c.entrants {
		var lanes []*lane
		for _, b := range e.berths {
			lanes = append(lanes, c.newLane(e.Name()+" in "+c.plan.Rows[b.base.host].Name, row(len(c.plan.Rows)+i), b.base.host, b.deck, first))
		}
		h.lanes = append(h.lanes, lanes)
	}
	return h
}

// targets visits each lane with its number of games, given each entrant's. A
// baseline plays as many as any entrant that it is compared with, and in fresh
// games every host plays as many as the entrant with the fewest.
func (h *heat) targets(games []int, visit func(l *lane, games int)) {
	most := map[baseline]int{}
	for i, e := range h.entrants {
		for _, b := range e.berths {
			most[b.base] = max(most[b.base], games[i])
		}
	}
	fewest := slices.Min(games)
	for _, base := range h.baselines {
		if l := h.bases[base]; l.first == 0 {
			visit(l, max(most[base], fewest))
		} else {
			visit(l, most[base])
		}
	}
	for i, lanes := range h.lanes {
		for _, l := range lanes {
			visit(l, games[i])
		}
	}
}

// allot shares a budget among the entrants in proportion to their needs, within
// bounds. It returns the games that each is then to have in each of its matchups.
func (h *heat) allot(needs []float64, budget int) []int {
	even := float64(budget) / float64(len(needs))
	least, most := even/4, 3*even
	at := func(scale float64) (games []int, cost int) {
		for i, lanes := range h.lanes {
			more := min(max(scale*needs[i], least), most) / float64(len(lanes)*len(h.weights))
			games = append(games, lanes[0].asked+max(int(more), 1))
		}
		h.targets(games, func(l *lane, games int) { cost += max(games-l.asked, 0) * len(h.weights) })
		return games, cost
	}
	low, high := 0.0, most/slices.Min(needs)
	for range 60 {
		middle := (low + high) / 2
		if _, cost := at(middle); cost <= budget {
			low = middle
		} else {
			high = middle
		}
	}
	games, _ := at(low)
	return games
}

// reach plays until each entrant has its number of games in each of its matchups.
func (h *heat) reach(games []int) error {
	var requests []request
	h.targets(games, func(l *lane, games int) { requests = append(requests, l.upTo(games)...) })
	return h.play(slices.Values(requests))
}

// watch plays the first of each entrant's games in detail, and counts the use of its card.
func (h *heat) watch(games []int) error {
	first := make([]int, len(games))
	var watched []*score
	for i, e := range h.entrants {
		first[i] = min(games[i], 1+watchedGames/(len(e.berths)*len(h.weights)))
		for _, l := range h.lanes[i] {
			card := slices.Index(l.series[0].Matchup.Players[0].Codes(), e.Code)
			for _, series := range l.series {
				series.brief, watched = false, append(watched, series)
				series.inspect = func(g *record.Game) { e.use.add(g, card) }
			}
		}
	}
	err := h.reach(first)
	for _, series := range watched {
		series.brief, series.inspect = true, nil
	}
	return err
}

// samples has each entrant's gains over its baselines.
func (h *heat) samples() []stats.Sample {
	samples := make([]stats.Sample, len(h.entrants))
	for i, e := range h.entrants {
		for k, l := range h.lanes[i] {
			samples[i] = append(samples[i], h.gainsOver(l, h.bases[e.berths[k].base])...)
		}
	}
	return samples
}

// pooled is an entrant's lanes as one, and their baselines as another, with a weight for each matchup.
func (h *heat) pooled(entrant int) (variant, base *finalist, weights []float64) {
	variant, base = &finalist{}, &finalist{}
	join := func(f *finalist, l *lane) {
		f.series, f.outcomes = append(f.series, l.series...), append(f.outcomes, l.outcomes...)
	}
	for k, l := range h.lanes[entrant] {
		join(variant, l)
		join(base, h.bases[h.entrants[entrant].berths[k].base])
		weights = append(weights, h.weights...)
	}
	return variant, base, weights
}

// compareAgents tests each host's win rate and each entrant's change for a shift between the agents.
func (h *heat) compareAgents(rows []Row, reruns []rerun) []Rechecked {
	repeats := map[*score]rerun{}
	for _, r := range reruns {
		repeats[r[0]] = r
	}
	stints := func(f *finalist) (all []stint) {
		for _, series := range f.series {
			all = append(all, stint{repeats[series], 0})
		}
		return all
	}
	checked, shifts := make([]Rechecked, len(rows)), make([]stats.Difference, len(rows))
	for i := range rows {
		if hosts := len(h.plan.Rows); i < hosts {
			checked[i], shifts[i] = shiftOfRate(stints(&h.bases[baseline{host: i}].finalist), h.weights)
		} else {
			variant, base, weights := h.pooled(i - hosts)
			checked[i], shifts[i] = shiftOfChange(stints(base), stints(variant), weights)
		}
	}
	return judgeShifts(rows, checked, shifts)
}
