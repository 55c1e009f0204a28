package search

import (
	"slices"

	"holotable/cards"
	"holotable/decks"
)

// otherTeams makes up to n decks like one, but with other teams. Each keeps
// the cards that its team may take, and fills up with the best that are known.
func (s *Space) otherTeams(of *decks.Deck, n int) []*decks.Deck {
	const patience = 200
	recruits := slices.DeleteFunc(slices.Clone(s.codes), func(code cards.Code) bool { return s.slotOf(code) != teamSlot })
	if !s.Team || len(recruits) == 0 {
		return nil
	}
	g, old := gather(of), s.team(of.Cards)
	tried := map[string]bool{old.identity(): true}
	for misses := 0; len(g.decks) < n && misses < patience; misses++ {
		team := s.reteam(old, recruits)
		if tried[team.identity()] || len(old.minus(team)) > 0 && len(team.minus(old)) == 0 || len(s.gaps(team).Problems) > 0 {
			continue
		}
		tried[team.identity()] = true
		l := s.keeping(team, list(of.Cards).minus(old), decks.MaxCards)
		if !s.faithful(l) {
			continue
		}
		if l, gaps := s.fill(l, s.model.sample(0)); gaps.Closed() && g.add(s.deck(l, of)) {
			misses = 0
		}
	}
	return g.decks
}

// reteam drops up to two members, and recruits at random while there is room.
// One recruit in four is an old member, perhaps at another grade.
func (s *Space) reteam(old list, recruits []cards.Code) list {
	const attempts = 60
	team := old
	for range 1 + s.rng.IntN(2) {
		if len(team) > 0 {
			team = team.without(s.rng.IntN(len(team)))
		}
	}
	for range attempts {
		code := recruits[s.rng.IntN(len(recruits))]
		if s.rng.IntN(4) == 0 {
			code = old[s.rng.IntN(len(old))].Code
		}
		grade := 1 + s.rng.IntN(max(len(s.facts(code).Points), 1))
		dice := grade
		for _, member := range team {
			if member.Code == code {
				dice += member.Grade
			}
		}
		if larger := team.with(code, grade); dice <= s.Pool[code] && len(s.gaps(larger).Problems) == 0 {
			team = larger
		}
	}
	return team
}
