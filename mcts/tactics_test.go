package mcts_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"holotable/agents"
	"holotable/cards"
	"holotable/internal/scenario"
	"holotable/mcts"
)

type puzzle struct {
	Name     string
	Line     []string
	Position yaml.Node
}

// attempt returns the agent's first wrong move, or "". It plays the whole line
// either way, so a line that cannot be played is a fault in the puzzle.
func (p *puzzle) attempt(t *testing.T, agent agents.Agent, seed uint64) (mistake string) {
	t.Helper()
	text, err := yaml.Marshal(&p.Position)
	if err != nil {
		t.Fatal(err)
	}
	scenarios, err := scenario.Parse(p.Name, "name: puzzle\n"+string(text))
	if err != nil {
		t.Fatal(err)
	}
	game, err := scenarios[0].Play(cards.Builtin(), scenario.Options{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	agent.Start(seed)
	for _, decision := range p.Line {
		right, moves, offers := strings.Split(decision, " | "), game.State.Moves(nil), game.DistinctOffers()
		answer := slices.IndexFunc(offers, func(name string) bool { return slices.Contains(right, name) })
		if answer < 0 || game.State.Decision().Seat != 0 {
			t.Fatalf("%s: p1 cannot %q; the offers are %q", p.Name, decision, offers)
		}
		if chosen := slices.Index(moves, agent.Choose(game.State.View(0))); slices.Contains(right, offers[chosen]) {
			answer = chosen
		} else if mistake == "" {
			mistake = fmt.Sprintf("%q for %q", offers[chosen], decision)
		}
		game.State.ApplyAt(answer)
	}
	return mistake
}

// TestTactics counts a puzzle as solved only if it is with each of three seeds.
// With -v it prints every agent's score.
func TestTactics(t *testing.T) {
	text, err := os.ReadFile("testdata/tactics.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var puzzles []puzzle
	if err := yaml.Unmarshal(text, &puzzles); err != nil {
		t.Fatal(err)
	}
	if len(puzzles) < 25 {
		t.Fatalf("only %d puzzles", len(puzzles))
	}
	for _, contestant := range []struct {
		name    string
		agent   agents.Agent
		percent int // that it must solve
	}{
		{"heuristic", &agents.Heuristic{}, 0}, {"learned", agents.NewLearned(nil), 0},
		{"mcts", mcts.New(mcts.DefaultIterations), 0}, {"mcts:2000", mcts.New(2000), 90},
	} {
		solved := len(puzzles)
		for _, p := range puzzles {
			for seed := range uint64(3) {
				if mistake := p.attempt(t, contestant.agent, seed); mistake != "" {
					t.Logf("%s: %s: %s", contestant.name, p.Name, mistake)
					solved--
					break
				}
			}
		}
		t.Logf("%s solves %d of %d", contestant.name, solved, len(puzzles))
		if 100*solved < contestant.percent*len(puzzles) {
			t.Errorf("%s solves less than %d%%", contestant.name, contestant.percent)
		}
	}
}
