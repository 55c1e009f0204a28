package experiments

import (
	"slices"
	"strings"

	"holotable/decks"
	"holotable/engine"
	"holotable/internal/record"
	"holotable/stats"
)

func planMatch(p *planner) {
	listed := p.required("decks")
	entries := listed.list()
	if len(entries) < 2 || len(entries) > engine.MaxSeats {
		listed.fault("a match takes 2 to %d decks, not %d", engine.MaxSeats, len(entries))
		return
	}
	p.seat(len(entries))
	if alliances := p.get("alliances"); alliances.flag() {
		if p.rules.Settings.Alliances = true; len(entries) != engine.MaxSeats {
			alliances.fault("Alliances takes %d decks, not %d", engine.MaxSeats, len(entries))
		}
	} else if len(entries) > 2 {
		p.warn("%d decks make this a free-for-all. For two teams of two, give four decks and ask for alliances.", len(entries))
	}
	for i, entry := range entries {
		if deck := p.deck(entry, i+1); deck != nil {
			p.Rows = append(p.Rows, Contender{Name: deck.Name, Player: Player{Deck: deck, Agent: p.agents[i]}, Rules: p.rules})
		}
	}
	if p.failed() {
		return
	}
	if p.rules.Settings.Alliances {
		checkAllies(p, entries)
	}
	p.tryMatchup(listed, p.wholeMatch())
}

func checkAllies(p *planner, entries []value) {
	for first := 0; first < engine.MaxSeats; first += 2 {
		a, b := p.Rows[first].Deck, p.Rows[first+1].Deck
		problems, err := decks.CheckAlliance(p.lib, a, b)
		if entries[first+1].check(err) && len(problems) > 0 && p.format.Name != "none" {
			entries[first+1].fault("%s and %s cannot be allies: %s; to play them anyway, set the format to none", a.Name, b.Name, strings.Join(problems, "; "))
		}
	}
}

func (p *Plan) wholeMatch() *Matchup {
	var players []Player
	for _, row := range p.Rows {
		players = append(players, row.Player)
	}
	return p.matchup(0, p.Rows[0].Rules, players...)
}

func conductMatch(s *session, r *Result) error {
	var names []string
	for _, row := range s.plan.Rows {
		names = append(names, row.Name)
	}
	match := s.enter(strings.Join(names, " v "), 0, 1, s.plan.wholeMatch())
	err := s.follow(schedule{
		rows:     len(names),
		interval: func(seat int) stats.Interval { return meeting{score: match, seat: seat}.standing().CI },
		requests: func(_ []bool, first, end int) []request { return []request{{score: match, first: first, end: end}} },
	})

	r.MatchResult = &MatchResult{
		MeanRounds: float64(match.rounds) / float64(max(1, match.games-match.aborted())),
		Endings:    Endings{match.endings[record.Defeat], match.endings[record.DeckOut], match.endings[record.ByCard]},
	}
	for seat, c := range s.plan.Rows {
		rollOffs, rivals := match.rollOffs[seat], slices.Concat(names[:seat], names[seat+1:])
		if c.Settings.Alliances {
			rollOffs, rivals = rollOffs+match.rollOffs[seat^1], names[seat&2^2:][:2]
		}
		row := c.row([]meeting{{match, seat, strings.Join(rivals, " and ")}}, nil)
		r.Rows = append(r.Rows, row)
		r.Seats = append(r.Seats, SeatResult{c.Name, c.Agent, match.wins[seat], row.WinRate, row.CI, rollOffs})
	}
	return err
}
