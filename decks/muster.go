package decks

import (
	"slices"

	"holotable/internal/building"
	"holotable/internal/ir"
)

// Bounds for a walk through teams. Each gives a card the benefit of every
// doubt, so that only illegal teams are cut off.

// A muster is where a walk stands once the named cards and the plots are seated.
type muster struct {
	// pool has the characters that could still join, from the cheapest.
	pool []recruit
	// size counts the characters, and room is the most points that could be left.
	size, room int
	sides      ir.Flags
	// unbacked is the plots' colours and sides that no character has yet.
	unbacked ir.Flags
}

func (w *teamWalk) muster() muster {
	m := muster{room: w.format.teamPoints}
	var have ir.Flags
	for _, r := range w.seated {
		hopeful, welcome := w.underPlots(*r)
		if !welcome {
			return muster{sides: sides}
		}
		if m.room -= hopeful.least; r.Type == ir.Character {
			m.size, m.sides, have = m.size+1, m.sides|hopeful.side, have|r.Traits.Flags
		} else {
			m.unbacked |= lacking(r.card, 0)
		}
	}
	m.unbacked &^= have
	for _, r := range w.characters {
		if r, welcome := w.underPlots(r); welcome && m.sides|r.side != sides {
			m.pool = append(m.pool, r)
		}
	}
	slices.SortStableFunc(m.pool, func(a, b recruit) int { return a.least - b.least })
	return m
}

// underPlots is a recruit with what the seated plots could do for it. It is
// not welcome if one of them surely bars it.
func (w *teamWalk) underPlots(r recruit) (_ recruit, welcome bool) {
	for _, plot := range w.seated {
		if plot.Type != ir.Plot || plot.plain {
			continue
		}
		r.hopeFor(plot.card)
		for _, need := range plot.rules.Requires {
			if r.Type == ir.Character && need.Zone == building.Team && need.Amount == building.All && !r.mayMatch(need.Filter, plot.card) {
				return r, false
			}
		}
	}
	return r, true
}

// hopeFor supposes that a ruler is on the team, and that its conditions hold.
func (r *recruit) hopeFor(ruler *card) {
	copies := 1
	if ruler.Type == ir.Character && !ruler.is(ir.Unique) {
		copies = MaxTeamSize
	}
	for _, d := range ruler.rules.Discounts {
		if r.mayMatch(d.Filter, ruler) {
			r.least -= copies * max(d.Points, 0)
		}
	}
	for _, mix := range ruler.rules.Mixes {
		if r.mayMatch(mix.Filter, ruler) {
			r.side = 0
		}
	}
}

// mayMatch reports whether a ruler's filter matches at any points that discounts could leave.
func (r *recruit) mayMatch(filter building.Filter, ruler *card) bool {
	subject := r.subject
	for subject.Points = slices.Max(r.points); subject.Points >= min(r.least, 0); subject.Points-- {
		self := subject
		if self.Self = r.original == ruler.original; filter.Matches(subject) || self.Self && filter.Matches(self) {
			return true
		}
	}
	return false
}
