package experiments

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"holotable/cards"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tryPlan plans a config, beside some files given as names and texts in turn.
func tryPlan(t *testing.T, config string, files ...string) (*Plan, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	c, err := ParseConfig("x.yaml", config)
	if err != nil {
		return nil, err
	}
	plan, _, err := c.Plan(Sources{Library: oneScript})
	return plan, err
}

func oneScript(paths []string, _ string) (*cards.Library, error) {
	return cards.Builtin().With(cards.Script{Name: paths[0], Text: string(must(os.ReadFile(paths[0])))})
}

func planOf(t *testing.T, config string, files ...string) *Plan {
	t.Helper()
	plan, err := tryPlan(t, config, files...)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func resultOf(t *testing.T, plan *Plan, o Options) *Result {
	t.Helper()
	result, err := plan.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// keep runs a plan into a new folder, and opens it.
func keep(t *testing.T, plan *Plan) (*Result, *Stored) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "a run #1?")
	return resultOf(t, plan, Options{Dir: dir}), open(t, dir)
}

func open(t *testing.T, dir string) *Stored {
	t.Helper()
	run, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { run.Close() })
	return run
}

func eachGame(t *testing.T, run *Stored, matchup int, visit func(*Game)) {
	t.Helper()
	if err := run.Games(matchup, func(g *Game) error { visit(g); return nil }); err != nil {
		t.Fatal(err)
	}
}

func requireSame(t *testing.T, got, want *Result) {
	t.Helper()
	if !sameJSON(got, want) {
		t.Fatalf("the results differ:\n got %+v\nwant %+v", got, want)
	}
}

// A counter counts the games that it plays, and is cancelled once they pass a limit.
type counter struct {
	*Local
	limit  int64
	played atomic.Int64
}

func (c *counter) Play(ctx context.Context, b Batch) (*Records, error) {
	if c.played.Add(int64(b.End-b.First)) > c.limit {
		return nil, context.Canceled
	}
	return c.Local.Play(ctx, b)
}
