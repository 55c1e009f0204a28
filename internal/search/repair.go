package search

import (
	"errors"
	"math"
	"math/bits"
	"slices"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

// mostReteamed is the largest team for which every choice of members to keep is tried.
const mostReteamed = 12

// Repairs finds legal decks that are as near as can be to the listed one, which
// is not legal. A team that is still legal stays; another keeps one of its
// characters at least. The error says why there is no such deck.
func (s *Space) Repairs() (*Shortlist, error) {
	listed := list(s.Listed.Cards)
	allowed := slices.DeleteFunc(slices.Clone(listed), func(c decks.Card) bool { return s.reader.Barred(c.Code) != nil && !c.Aside })
	old, team := s.team(listed), s.team(allowed)
	rest := allowed.minus(team)
	teams := []list{old}
	if len(s.gaps(old).Problems) > 0 {
		var err error
		if teams, err = s.nearestTeams(old, team, rest); err != nil {
			return nil, err
		}
	}
	l, order := &Shortlist{space: s}, s.deckOrder(nil)
	for _, team := range teams {
		for _, kept := range s.keepMost(team, rest) {
			if whole, gaps := s.fillFrom(kept, order); gaps.Closed() && len(l.drafts) < mostShortlist {
				l.drafts = append(l.drafts, draft{s.deck(whole, s.Listed), Limits{Listed: s.deck(kept, s.Listed), Swaps: s.Swaps}})
			}
		}
	}
	if len(l.drafts) == 0 {
		return nil, errors.New("the format has too few playable cards to fill its deck")
	}
	return l, nil
}

// nearestTeams finds the legal teams that take the fewest changes, counting the
// cards of the deck that must leave with them. The fullest teams come first.
func (s *Space) nearestTeams(old, allowed, rest list) ([]list, error) {
	allowed = allowed[:min(len(allowed), mostReteamed)]
	var nearest sample
	least, seen := math.MaxInt, map[string]bool{}
	for dropped := 0; dropped < len(allowed) && dropped <= least; dropped++ {
		for choice := range uint(1) << len(allowed) {
			q := decks.TeamQuery{Format: s.format, Libraries: []*cards.Library{s.lib}, Among: func(code cards.Code) bool { return s.Pool[code] > 0 }}
			for i, c := range allowed {
				if choice>>i&1 == 0 {
					q.With = append(q.With, c.Code)
				}
			}
			isCharacter := func(code cards.Code) bool { return s.facts(code).Type == ir.Character }
			if bits.OnesCount(choice) != dropped || !slices.ContainsFunc(q.With, isCharacter) {
				continue
			}
			err := decks.Teams(q, func(team *decks.Team) error {
				changes := teamChanges(old, team.Cards)
				if changes > least || seen[list(team.Cards).identity()] {
					return nil
				}
				seen[list(team.Cards).identity()] = true
				if len(s.gaps(slices.Concat(team.Cards, rest)).Problems) > 0 {
					if changes == least {
						return nil
					}
					changes += len(team.Cards) + len(rest) - len(s.keepMost(team.Cards, rest)[0])
				}
				if changes < least {
					least, nearest = changes, sample{}
				}
				if changes == least {
					rank := uint64(team.Fits[0].Spare+1)<<32 | uint64(s.rng.Uint32())
					if _, gained := teamDice(old, team.Cards); gained == 0 {
						rank >>= 32 // The plain way out is always tried.
					}
					nearest.add(team.Cards, rank, mostShortlist)
				}
				return nil
			})
			if err != nil {
				return nil, err
			}
		}
	}
	var teams []list
	for _, p := range nearest.best(mostShortlist) {
		teams = append(teams, p.team)
	}
	if teams == nil {
		return nil, errors.New("none of its characters fits a legal team")
	}
	return teams, nil
}

// teamChanges counts the swaps between two teams. An elite character is two cards, as on the deck sites.
func teamChanges(from, to list) int {
	lost, gained := teamDice(from, to)
	return max(lost, gained)
}

func teamDice(from, to list) (lost, gained int) {
	dice := func(l list, code cards.Code) (n int) {
		for _, c := range l {
			if c.Code == code {
				n += c.Grade
			}
		}
		return n
	}
	over := func(a, b list) (n int) {
		for i, c := range a {
			if a[:i].copies(c.Code) == 0 {
				n += max(dice(a, c.Code)-dice(b, c.Code), 0)
			}
		}
		return n
	}
	return over(from, to), over(to, from)
}

// keepMost lists the longest ways to keep cards with a team. There are several
// when cards rule each other out, as on a restricted list.
func (s *Space) keepMost(team, rest list) (ways []list) {
	keep := func(order list) (kept, refused list) {
		kept = slices.Clone(team)
		for _, c := range order {
			if longer := append(slices.Clip(kept), c); len(s.gaps(longer).Problems) == 0 {
				kept = longer
			} else {
				refused = append(refused, c)
			}
		}
		return kept, refused
	}
	first, refused := keep(rest)
	ways = []list{first}
	for i, c := range refused {
		if refused[:i].copies(c.Code) > 0 || len(s.gaps(append(slices.Clip(team), c)).Problems) > 0 {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(rest), func(o decks.Card) bool { return o.Code == c.Code })
		switch kept, _ := keep(slices.Concat(rest.minus(others), others)); {
		case len(kept) > len(ways[0]):
			ways = []list{kept}
		case len(kept) == len(ways[0]) && len(kept.minus(first)) > 0:
			ways = append(ways, kept)
		}
	}
	return ways
}
