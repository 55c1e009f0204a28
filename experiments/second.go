package experiments

import (
	"errors"
	"fmt"
	"slices"

	"holotable/internal/record"
	"holotable/stats"
)

// Playing a run's games again with another agent, to tell an agent's skill from a deck's strength.

// mostSecondGames bounds the memory that a run needs to pair its games with a second agent's.
const mostSecondGames = 100_000

// SecondAgent asks for a plan's games to be played again, with another agent in every seat.
type SecondAgent struct {
	Agent AgentSpec `json:"agent"`
	// Games is the most that are repeated of each matchup.
	Games int `json:"games"`
}

// repeats is how many of a matchup's games are played again. The agent may be nil.
func (a *SecondAgent) repeats(games int) int {
	if a == nil {
		return 0
	}
	return min(games, a.Games)
}

// Recheck is a run's results under its second agent. Its games count in no other figure of the run.
type Recheck struct {
	Agent   AgentSpec `json:"agent"`
	Games   int       `json:"games"`
	Aborted int       `json:"aborted"`
	Digest  string    `json:"digest"`
	// Rows follow the run's, but a match of two sides has only its first.
	Rows   []Rechecked `json:"rows"`
	Faults []Fault     `json:"faults,omitempty"`
}

// Figure is what is measured of a row.
type Figure string

// A row's figure is its change, or its win rate if it has none or is part of a balance.
const (
	WinRateFigure Figure = "win_rate"
	DeltaFigure   Figure = "delta"
)

// Rechecked is one row's figure under both agents, over the games that both finished.
type Rechecked struct {
	Name     string         `json:"name"`
	Figure   Figure         `json:"figure"`
	Games    int            `json:"games"`
	First    float64        `json:"first"`
	FirstCI  stats.Interval `json:"first_ci95"`
	Second   float64        `json:"second"`
	SecondCI stats.Interval `json:"second_ci95"`
	// Shift is Second less First.
	Shift   float64        `json:"shift"`
	ShiftCI stats.Interval `json:"shift_ci95"`
	// Moved is true if the shift is significant, allowing for the number of rows.
	Moved bool `json:"moved"`
}

// SetSecond gives the plan a second agent, which repeats up to some games of
// each matchup, or up to 100,000 if that is 0.
func (p *Plan) SetSecond(agent AgentSpec, games int) error {
	first := p.Rows[0].Agent
	switch {
	case !p.hasOneAgent():
		return errors.New("this experiment sets different agents against each other, and a second agent in every seat would undo that")
	case sameJSON(agent, first):
		return fmt.Errorf("%s plays this experiment already; the second agent must be another", first)
	case games < 0 || games > mostSecondGames:
		return fmt.Errorf("the second agent's games must be from 1 to %d, not %d", mostSecondGames, games)
	case games == 0:
		games = mostSecondGames
	}
	p.Second = &SecondAgent{agent, games}
	return nil
}

// SuggestSecond is a quick agent that SetSecond would take, if it would take any.
func (p *Plan) SuggestSecond() (agent AgentSpec, ok bool) {
	if p.Rows[0].Agent.family < learnedAgent {
		agent.family = learnedAgent
	}
	trial := *p
	return agent, trial.SetSecond(agent, 0) == nil
}

func (p *Plan) hasOneAgent() bool {
	differs := func(player Player) bool { return !sameJSON(player.Agent, p.Rows[0].Agent) }
	return !slices.ContainsFunc(p.Rows, func(c Contender) bool { return differs(c.Player) }) &&
		!slices.ContainsFunc(p.Field, func(o Opponent) bool { return differs(o.Player) })
}

func (p *planner) readSecond() {
	named, limit := p.get("second_agent"), p.get("second_games")
	games := limit.count(1, mostSecondGames, 0)
	if !named.given() {
		if limit.given() {
			limit.fault("%s needs a second agent, such as learned", limit.name())
		}
		return
	}
	if agent, err := named.agent(named.text()); named.check(err) && !p.failed() {
		named.check(p.SetSecond(agent, games))
	}
}

// withSecondOf keeps up the second agent of the run in a folder, if the plan names none.
func (p *Plan) withSecondOf(dir string) *Plan {
	if dir == "" || p.Second != nil {
		return p
	}
	run, err := Open(dir)
	if err != nil {
		return p // whoever goes on to use the folder meets the fault
	}
	defer run.Close()
	kept := *p
	kept.Second = run.Plan.Second
	return &kept
}

// admitSecond lets a stored run gain a second agent, or more games of it.
func (r *Stored) admitSecond(second *SecondAgent) error {
	switch old := r.Plan.Second; {
	case old == nil:
	case second == nil || !sameJSON(old.Agent, second.Agent):
		return fmt.Errorf("%s holds this experiment with %s as its second agent; ask for that one, or use another folder", r.dir, old.Agent)
	case second.Games < old.repeats(r.Plan.Games):
		return fmt.Errorf("%s holds this experiment with its second agent's games set to %d; ask for at least as many, or use another folder",
			r.dir, old.repeats(r.Plan.Games))
	}
	return nil
}

// winners has a bit for each seat that won a game, or is noResult.
type winners uint8

const noResult winners = 0xff

func (w winners) include(seat int) bool { return w>>seat&1 != 0 }

// remember keeps the results of the games that a second agent will repeat.
func (s *session) remember(series *score, outcomes []record.Outcome) {
	if s.plan.Second == nil || series.Row == noRow {
		return
	}
	for _, o := range outcomes[:min(len(outcomes), s.plan.Second.Games-len(series.results))] {
		result := winners(o.Winners)
		if o.Ending == record.Aborted {
			result = noResult
		}
		series.results = append(series.results, result)
	}
}

// A rerun is a series and its repeat under the second agent.
type rerun [2]*score

// recheck repeats the games of a finished result, and adds as much of the comparison as it got.
func (s *session) recheck(r *Result) error {
	agent, played := s.plan.Second.Agent, len(s.scores)
	var reruns []rerun
	s.progress.Expected, s.faults = s.progress.Games, nil
	for _, first := range s.scores[:played] {
		if len(first.results) == 0 {
			continue
		}
		m := *first.Matchup
		m.Players = slices.Clone(m.Players)
		for i := range m.Players {
			m.Players[i].Agent = agent
		}
		second := s.enter(fmt.Sprintf("%s (%s)", first.Name, agent), first.Row, first.Opponent, &m)
		second.Second, second.brief, reruns = true, first.brief, append(reruns, rerun{first, second})
		s.progress.Expected += len(first.results)
	}
	err := s.play(func(yield func(request) bool) {
		for first, end := range steps(s.plan.Second.Games) {
			for _, pair := range reruns {
				if games := len(pair[0].results); first < games && !yield(request{score: pair[1], first: first, end: min(end, games)}) {
					return
				}
			}
		}
	})
	r.Recheck = &Recheck{Agent: agent, Rows: s.compareAgents(r.Rows, reruns), Faults: s.faults}
	r.Recheck.Games, r.Recheck.Aborted, r.Recheck.Digest = total(s.scores[played:])
	return err
}
