// Package bench times the engine and the agents on one core.
package bench

import (
	"context"
	"runtime"
	"time"

	"holotable/agents"
	"holotable/engine"
)

// Result is what `selfplay bench` prints.
type Result struct {
	GamesPerSecond      float64 `json:"games_per_second"`
	ActionsPerSecond    float64 `json:"actions_per_second"`
	DecisionsPerSecond  float64 `json:"decisions_per_second"`
	IterationsPerSecond float64 `json:"iterations_per_second,omitempty"`
	ActionsPerGame      float64 `json:"actions_per_game"`
	CloneNanoseconds    float64 `json:"clone_ns"`
	StateBytes          int     `json:"state_bytes"`
	AllocsPerGame       float64 `json:"allocs_per_game"`
	Signature           string  `json:"signature"`
}

// searcher is an agent that counts its iterations.
type searcher interface{ Iterations() int64 }

func iterations(players []agents.Agent) (total int64) {
	for _, agent := range players {
		if s, ok := agent.(searcher); ok {
			total += s.Iterations()
		}
	}
	return total
}

// Run plays games for about the given time, and then times clones.
func Run(ctx context.Context, m *engine.Match, players []agents.Agent, seed uint64, length time.Duration) Result {
	s := new(engine.State)
	// One game first, so that a search's tree has grown.
	agents.Play(s, m, seed, players, nil)

	var games, actions, decisions int
	var before, after runtime.MemStats
	searched := iterations(players)
	runtime.ReadMemStats(&before)
	began := time.Now()
	for games == 0 || time.Since(began) < length && ctx.Err() == nil {
		outcome := agents.Play(s, m, engine.GameSeed(seed, games), players, nil)
		games, actions, decisions = games+1, actions+int(outcome.Actions), decisions+int(outcome.Decisions)
	}
	seconds := time.Since(began).Seconds()
	runtime.ReadMemStats(&after)

	r := Result{
		GamesPerSecond:      float64(games) / seconds,
		ActionsPerSecond:    float64(actions) / seconds,
		DecisionsPerSecond:  float64(decisions) / seconds,
		IterationsPerSecond: float64(iterations(players)-searched) / seconds,
		ActionsPerGame:      float64(actions) / float64(games),
		// Whole allocations, as testing.AllocsPerRun counts: the runtime makes a few of its own.
		AllocsPerGame: float64((after.Mallocs - before.Mallocs) / uint64(games)),
	}
	r.CloneNanoseconds, r.StateBytes = timeClones(m, seed)
	return r
}

const (
	clonedGames       = 8
	clonesPerPosition = 500
)

// timeClones is the mean time and size of a clone, over every position of some heuristic games.
func timeClones(m *engine.Match, seed uint64) (nanoseconds float64, bytes int) {
	s, clones, agent := new(engine.State), new([4]engine.State), new(agents.Heuristic)
	var spent time.Duration
	positions := 0
	for game := range clonedGames {
		for s.Start(m, engine.GameSeed(seed, game), nil); !s.Over(); s.Apply(agent.Choose(s.View(s.Decision().Seat))) {
			began := time.Now()
			for i := range clonesPerPosition {
				clones[i%len(clones)].CopyFrom(s)
			}
			spent, positions, bytes = spent+time.Since(began), positions+1, bytes+s.Size()
		}
	}
	positions = max(positions, 1)
	return float64(spent.Nanoseconds()) / float64(positions*clonesPerPosition), bytes / positions
}
