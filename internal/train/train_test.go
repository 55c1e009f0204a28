package train

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/engine"
	"holotable/internal/model"
)

func smallPool(t *testing.T) *Pool {
	t.Helper()
	pool, err := NewPool(t.Context(), cards.Builtin(), engine.DefaultSettings(), nil, 100, 1)
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

func mustRun(t *testing.T, o Options) *model.Weights {
	t.Helper()
	weights, _, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return weights
}

func TestOnlyTheSeedDecidesTheWeights(t *testing.T) {
	o := Options{Start: model.Builtin(), Decks: smallPool(t), Games: 2 * gamesPerStep, Seed: 1, Workers: 1}
	want := mustRun(t, o)
	if o.Workers = 3; *mustRun(t, o) != *want {
		t.Error("three workers learned other weights than one")
	}
	if o.Seed = 2; *mustRun(t, o) == *want {
		t.Error("another seed learned the same weights")
	}
}

func TestTrainingLearnsWhoIsWinning(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 2,600 games")
	}
	pool, path := smallPool(t), filepath.Join(t.TempDir(), "weights.json")
	if err := os.WriteFile(path, mustRun(t, Options{Decks: pool, Games: 2400, Seed: 1, Workers: 2}).Encode(""), 0o600); err != nil {
		t.Fatal(err)
	}
	weights, err := agents.LoadWeights(path)
	if err != nil {
		t.Fatal(err)
	}
	a, err := Assess(t.Context(), weights, pool, 50, 1)
	if err != nil {
		t.Fatal(err)
	}
	// A coin scores 0.693.
	if a.LogLoss > 0.6 {
		t.Errorf("the held-out log loss is %.3f", a.LogLoss)
	}
}

func TestAnInterruptedRunKeepsWhatItLearned(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	weights, games, err := Run(ctx, Options{Start: model.Builtin(), Decks: smallPool(t), Games: 1e6, Progress: func(int) { stop() }})
	if !errors.Is(err, context.Canceled) || games != gamesPerStep || *weights == *model.Builtin() {
		t.Errorf("it stopped after %d games with error %v", games, err)
	}
}
