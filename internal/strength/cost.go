package main

import (
	"fmt"
	"io"
	"time"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/baseline"
	"holotable/mcts"
)

// cost prints what a game of mcts against itself takes, as a number of the
// baseline's actions. It times the two in turn, so that both meet the same load.
func (o options) cost(w io.Writer, pairs []pair) {
	const turn = 30 * time.Millisecond
	var searching, running time.Duration
	var actions float64
	game, players := new(engine.State), []agents.Agent{mcts.New(mcts.DefaultIterations), mcts.New(mcts.DefaultIterations)}
	games := max(len(pairs), 20)
	for i := range games {
		start := cpuTime()
		agents.Play(game, pairs[i%len(pairs)].match, engine.GameSeed(o.seed, i), players, nil)
		middle, clock := cpuTime(), time.Now()
		actions += baseline.ActionsPerSecond(turn) * time.Since(clock).Seconds()
		searching, running = searching+middle-start, running+cpuTime()-middle
	}
	each := searching.Seconds() / float64(games)
	fmt.Fprintf(w, "Over %d games, one of mcts against itself takes %.2f s, or %.1f million of the baseline's actions.\n\n",
		games, each, each*actions/running.Seconds()/1e6)
}
