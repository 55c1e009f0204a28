package experiments

import (
	"errors"
	"fmt"
	"slices"

	"holotable/stats"
)

func planLeague(p *planner) {
	if agent := p.get("agent"); len(agent.words()) > 1 {
		agent.fault(`a league has no fixed seats; to rank several agents, list them under "agents"`)
	}
	if patch := p.get("patch"); slices.ContainsFunc(p.rules.Patches, isForOneSeat) {
		patch.fault("a league has no fixed seats, so a patch cannot name one")
	}
	p.seat(2)
	specs := p.agents[:1]
	if listed := p.get("agents"); listed.given() {
		specs = p.agentList(listed)
	}
	listed := p.required("decks")
	for _, entry := range listed.list() {
		for _, deck := range p.decks(entry, 1) {
			for _, agent := range specs {
				name := deck.Name
				if len(specs) > 1 {
					name = fmt.Sprintf("%s (%s)", name, agent)
				}
				p.addRow(entry, Contender{Name: name, Player: Player{Deck: deck, Agent: agent}, Rules: p.rules})
			}
		}
	}
	if p.failed() {
		return
	}
	if n := len(p.Rows); n < 2 || n*(n-1)/2 > maxMatchups {
		listed.fault("a league needs two or more decks or agents, and at most %d pairings; this has %d", maxMatchups, n*(n-1)/2)
		return
	}
	for _, row := range p.Rows[1:] {
		p.tryMatchup(listed, p.matchup(0, p.rules, p.Rows[0].Player, row.Player))
	}
}

func conductLeague(s *session, r *Result) error {
	rows := s.plan.Rows
	meetings := make([][]meeting, len(rows))
	for i, a := range rows {
		for j := i + 1; j < len(rows); j++ {
			b := rows[j]
			series := s.enter(a.Name+" v "+b.Name, i, j, s.plan.matchup(len(s.scores), a.Rules, a.Player, b.Player))
			meetings[i], meetings[j] = append(meetings[i], meeting{series, 0, b.Name}), append(meetings[j], meeting{series, 1, a.Name})
		}
	}
	err := s.follow(schedule{
		rows:     len(rows),
		interval: func(i int) stats.Interval { return rows[i].row(meetings[i], nil).CI },
		requests: func(active []bool, first, end int) (all []request) {
			for _, series := range s.scores {
				if active[series.Row] || active[series.Opponent] {
					all = append(all, request{score: series, first: first, end: end})
				}
			}
			return all
		},
	})
	for i, c := range rows {
		r.Rows = append(r.Rows, c.row(meetings[i], nil))
	}
	return errors.Join(err, rank(r.Rows, s.scores))
}

func rank(rows []Row, scores []*score) error {
	wins, rates := make([][]int, len(rows)), make([][]float64, len(rows))
	for i := range rows {
		wins[i], rates[i] = make([]int, len(rows)), make([]float64, len(rows))
	}
	for _, s := range scores {
		i, j := s.Row, s.Opponent
		wins[i][j], wins[j][i] = s.wins[0], s.wins[1]
		rates[i][j], rates[j][i] = s.tally(0).Rate(), s.tally(1).Rate()
	}
	ratings, err := stats.Ratings(wins)
	if err != nil {
		return err
	}
	mix, err := stats.Nash(rates)
	if err != nil {
		return err
	}
	for i := range rows {
		rows[i].Rank = &Rank{ratings[i].Value, ratings[i].CI, mix[i]}
	}
	return nil
}
