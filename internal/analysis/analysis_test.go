package analysis

import (
	"context"
	"errors"
	"slices"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/engine"
	"holotable/internal/scenario"
)

func position(t *testing.T, text string) *scenario.Game {
	t.Helper()
	all, err := scenario.Parse("position.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := all[0].Play(cards.Builtin(), scenario.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func options(playouts, workers int) Options {
	return Options{
		Seed: 1, Searches: 4, Iterations: 60, Playouts: playouts, Workers: workers,
		NewAgent: func() agents.Agent { return &agents.Heuristic{} },
	}
}

func rate(t *testing.T, s *engine.State, names []string, o Options) []Rating {
	t.Helper()
	ratings, err := Rate(t.Context(), s.View(s.Decision().Seat), names, o)
	if err != nil {
		t.Fatal(err)
	}
	return ratings
}

// Each side can defeat the other with its next action.
const lastBlow = `
p1: {play: ["Hero = character health 1 die 1MD 1MD 1MD - - -"], pool: [Hero 1MD]}
p2: {play: ["Foe = character health 1"], pool: [1RD]}
`

func TestTheLethalMoveAlwaysWinsAndTheOthersNever(t *testing.T) {
	game := position(t, lastBlow)
	ratings := rate(t, game.State, game.DistinctOffers(), options(60, 0))
	if best := ratings[0]; best.Move != "resolve Hero 1MD" || best.WinRate != 1 || best.Searches != 4 || best.Playouts != 60 {
		t.Errorf("the best move is %+v", best)
	}
	for _, other := range ratings[1:] {
		if other.WinRate != 0 {
			t.Errorf("%+v", other)
		}
	}
}

// The opponent has claimed, so the first player has one roll with three lethal
// sides, and then loses as the round ends with no cards.
func TestTheIntervalCoversAKnownChance(t *testing.T) {
	game := position(t, `
p1: {play: ["Hero = character die 1MD 1MD 1MD - - -"], deck: []}
p2: {play: ["Foe = character health 1"], claimed: true}
`)
	best := rate(t, game.State, game.DistinctOffers(), options(2000, 0))[0]
	if best.Move != "activate Hero" || !best.CI.Contains(0.5) || best.CI.HalfWidth() > 0.025 {
		t.Errorf("got %+v, want an interval around one half", best)
	}
}

func TestNeitherWorkersNorHiddenCardsChangeTheResult(t *testing.T) {
	game := position(t, `
p1: {play: [Kylo Ren (elite)], hand: [Lightsaber], deck: [Dodge, Block, Aim, Mind Probe], resources: 3}
p2: {play: [Rey (elite)], hand: [Dodge, Flank], deck: [Lightsaber, Block, Force Throw, Aim, Take Cover], resources: 3}
`)
	names, want := game.DistinctOffers(), rate(t, game.State, game.DistinctOffers(), options(60, 1))
	differed := false
	for seed := range engine.Random(4) {
		other := new(engine.State)
		game.State.View(0).Sample(other, &seed)
		differed = differed || other.Spectate().Cards(1, engine.Hand) != game.State.Spectate().Cards(1, engine.Hand)
		if got := rate(t, other, names, options(60, 3)); !slices.Equal(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if !differed {
		t.Error("the opponent's hand was the same every time")
	}
}

func TestAnInterruptedAnalysisHasNoResult(t *testing.T) {
	game := position(t, lastBlow)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	o := options(1000, 0)
	o.Searches = 0
	if _, err := Rate(ctx, game.State.View(0), game.DistinctOffers(), o); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
