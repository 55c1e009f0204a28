package search

import (
	"cmp"
	"math"
	"slices"

	"holotable/cards"
	"holotable/decks"
)

// How far a deck is from its host, in deck cards replaced.
const (
	perMember = 3 // dropped or recruited
	perGrade  = 1 // made elite, or plain
	perPoint  = 2 // left unspent, beyond the host's
	// A host much further off than the nearest would say more of the repair than of the card.
	farthestBeyond = 10
)

// A lineup is a team for a host, with the host's other cards that it can keep.
type lineup struct {
	host     int
	cards    list
	distance int
}

// nearestTeams puts a character or a plot into the hosts that it changes least.
func (h *Hosts) nearestTeams(code cards.Code, hosts []int, most int) (fits []Fit) {
	var found []lineup
	limit := math.MaxInt
	for _, host := range hosts {
		if best, ok := h.nearestTeam(code, host, limit); ok {
			found, limit = append(found, best), min(limit, best.distance+farthestBeyond)
		}
	}
	slices.SortStableFunc(found, func(a, b lineup) int { return cmp.Compare(a.distance, b.distance) })
	for _, near := range found {
		if len(fits) == most || near.distance > limit {
			break
		}
		l, gaps := near.cards, h.space.gaps(near.cards)
		if !gaps.Closed() {
			l, gaps = h.space.fill(l, func(code cards.Code, _ int) float64 { return float64(h.holders[code]) })
		}
		if gaps.Closed() {
			fits = append(fits, Fit{Host: near.host, Deck: h.space.deck(l, h.decks[near.host])})
		}
	}
	return fits
}

// nearestTeam looks among the teams made of the card, any of a host's members
// at any grade, and at most one recruit, for the nearest within a limit.
func (h *Hosts) nearestTeam(code cards.Code, host, limit int) (best lineup, found bool) {
	const recruitsTried = 4
	s := h.space
	old := s.team(h.decks[host].Cards)
	rest, oldSpare := list(h.decks[host].Cards).minus(old), s.gaps(old).Spare
	consider := func(team list, gaps decks.Gaps, distance int) {
		if distance += perPoint * max(gaps.Spare-oldSpare, 0); distance > limit {
			return
		}
		l := slices.Concat(team, rest)
		if len(s.gaps(l).Problems) > 0 {
			if len(gaps.Problems) > 0 {
				return
			}
			if l = s.keeping(team, rest, min(limit-distance, len(rest)/2)); l == nil {
				return
			}
		}
		best, found = lineup{host, l, distance + len(team) + len(rest) - len(l)}, true
		limit = best.distance - 1
	}
	for _, core := range h.cores(code, old) {
		if core.distance > limit {
			break
		}
		gaps := s.gaps(core.cards)
		if gaps.Spare < 0 {
			continue
		}
		consider(core.cards, gaps, core.distance)
		tried := 0
		for _, recruit := range h.recruits {
			left := gaps.Spare - h.Points(recruit)
			if len(gaps.Problems) > 0 || tried == recruitsTried || core.distance+perMember+perPoint*max(left-oldSpare, 0) > limit {
				break
			}
			if left < 0 {
				continue
			}
			team := core.cards.with(recruit.Code, recruit.Grade)
			if gaps := s.gaps(team); len(gaps.Problems) == 0 {
				tried++
				consider(team, gaps, core.distance+perMember)
			}
		}
	}
	return best, found
}

// cores lists the card at each grade with each choice of a team's members and
// grades, the least changed first. They need not be legal.
func (h *Hosts) cores(code cards.Code, team list) (all []lineup) {
	const mostCores = 2000 // which a team of six does not reach
	grades := func(code cards.Code) int { return max(len(h.space.facts(code).Points), 1) }
	for grade := grades(code); grade > 0; grade-- {
		all = append(all, lineup{cards: list{}.with(code, grade)})
	}
	for _, member := range team {
		var longer []lineup
		for _, core := range all {
			for grade := 1; grade <= grades(member.Code); grade++ {
				kept := lineup{cards: core.cards.with(member.Code, grade), distance: core.distance}
				if grade != member.Grade {
					kept.distance += perGrade
				}
				longer = append(longer, kept)
			}
			longer = append(longer, lineup{cards: core.cards, distance: core.distance + perMember})
		}
		slices.SortStableFunc(longer, func(a, b lineup) int { return cmp.Compare(a.distance, b.distance) })
		all = longer[:min(len(longer), mostCores)]
	}
	return all
}

// keeping is a team with those of some cards that it may take, or nil if it must leave out more than some number.
func (s *Space) keeping(team, rest list, mostLost int) list {
	l := team
	for _, c := range rest {
		if longer := append(slices.Clip(l), c); len(s.gaps(longer).Problems) == 0 {
			l = longer
		} else if mostLost--; mostLost < 0 {
			return nil
		}
	}
	return l
}
