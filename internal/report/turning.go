package report

import (
	"math"

	"holotable/internal/record"
	"holotable/stats"
)

// farBehind is how much more of its starting health a side must have lost than
// its opponents, for a win to be a comeback.
const farBehind = 0.25

// sides splits a game's seats into a player's own side and all the others.
type sides struct {
	game *record.Game
	own  uint8 // a bit for each seat
}

func sidesOf(g *record.Game, seat int, alliances bool) sides {
	if alliances {
		return sides{g, 3 << (seat &^ 1)}
	}
	return sides{g, 1 << seat}
}

// The two sides, as indices.
const (
	us = iota
	them
)

func (s sides) of(seat int) int { return them - int(s.own>>seat&1) }

// inRound adds up each side's health and claims in one round.
func (s sides) inRound(round int) (health, claims [2]int) {
	for seat := range s.game.Seats {
		if rounds := s.game.Seats[seat].Rounds; round < len(rounds) {
			health[s.of(seat)] += int(rounds[round].Health)
			claims[s.of(seat)] += int(rounds[round].Claims)
		}
	}
	return health, claims
}

func (p *profile) addTurningPoints(g *record.Game, s sides, win bool) {
	// either counts the game for whichever side has more of something.
	either := func(lead int, ahead, behind *stats.Tally) {
		if lead > 0 {
			count(ahead, win)
		} else if lead < 0 {
			count(behind, win)
		}
	}
	either(1-2*s.of(int(g.RollOff)), &p.wonRollOff, &p.lostRollOff)

	firstLoss := [2]int{math.MaxUint16, math.MaxUint16}
	for seat := range g.Seats {
		if round := int(g.Seats[seat].FirstDefeat); round > 0 {
			firstLoss[s.of(seat)] = min(firstLoss[s.of(seat)], round)
		}
	}
	either(firstLoss[us]-firstLoss[them], &p.struckFirst, &p.struckLast)

	start, _ := s.inRound(0)
	var claimLead int
	var deficit, lead float64
	for round := 1; round <= int(g.Rounds); round++ {
		health, claims := s.inRound(round)
		if claimLead += claims[us] - claims[them]; round == 1 {
			either(claimLead, &p.claimedFirst, &p.otherClaimedFirst)
		}
		// The last round ends with the result, not with a lead.
		if round < int(g.Rounds) {
			gap := float64(health[us]*start[them]-health[them]*start[us]) / float64(max(start[us]*start[them], 1))
			lead, deficit = max(lead, gap), max(deficit, -gap)
		}
	}
	either(claimLead, &p.claimedMore, &p.claimedLess)
	if deficit >= farBehind {
		count(&p.wasFarBehind, win)
	}
	if lead >= farBehind {
		count(&p.wasFarAhead, win)
	}
	// In a free-for-all, the others' gain need not be the winner's.
	overcome := deficit
	if !win {
		if overcome = lead; len(g.Seats) > 2 && s.own&(s.own-1) == 0 {
			return
		}
	}
	if overcome > p.comebackDeficit {
		p.comeback, p.comebackDeficit = gameID{g.Matchup, g.Index}, overcome
	}
}
