package report

import (
	"context"
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/export"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// planOf plans an experiment, which may use some card scripts.
func planOf(t *testing.T, config string, scripts ...cards.Script) *experiments.Plan {
	t.Helper()
	library := func([]string, string) (*cards.Library, error) { return cards.Builtin().With(scripts...) }
	plan, _, err := must(experiments.ParseConfig("test.yaml", config)).Plan(experiments.Sources{Library: library})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func open(t *testing.T, dir string) *experiments.Stored {
	t.Helper()
	run := must(experiments.Open(dir))
	t.Cleanup(func() { run.Close() })
	return run
}

func play(t *testing.T, config string, scripts ...cards.Script) *experiments.Stored {
	t.Helper()
	dir := t.TempDir()
	must(planOf(t, config, scripts...).Run(t.Context(), experiments.Options{Dir: dir, Command: "selfplay run test.yaml"}))
	return open(t, dir)
}

// playOneBatch leaves a run unfinished.
func playOneBatch(t *testing.T, config string) *experiments.Stored {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	dir := t.TempDir()
	options := experiments.Options{Dir: dir, Executor: experiments.NewLocal(1), Progress: func(p experiments.Progress) {
		if p.Games > 0 {
			stop()
		}
	}}
	if _, err := planOf(t, config).Run(ctx, options); err == nil {
		t.Fatal("the run finished")
	}
	return open(t, dir)
}

func pageOf(t *testing.T, run *experiments.Stored) (*Report, string) {
	t.Helper()
	r := must(Build(t.Context(), run, Options{}))
	var b strings.Builder
	if err := r.HTML(&b); err != nil {
		t.Fatal(err)
	}
	return r, b.String()
}

// exported reads the run's three CSV files, as rows by column name.
func exported(t *testing.T, run *experiments.Stored) map[string][]map[string]string {
	t.Helper()
	dir, tables := t.TempDir(), map[string][]map[string]string{}
	if err := export.Write(t.Context(), run, dir, export.CSV); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"games", "rounds", "cards"} {
		lines := must(csv.NewReader(strings.NewReader(string(must(os.ReadFile(filepath.Join(dir, name+".csv")))))).ReadAll())
		for _, line := range lines[1:] {
			row := map[string]string{}
			for i, column := range lines[0] {
				row[column] = line[i]
			}
			tables[name] = append(tables[name], row)
		}
	}
	return tables
}

const (
	hostileDeck = `</script><script>alert(1)</script>`
	hostileCard = `=SUM(A1)<img src=x onerror=alert(2)>`
)

// playHostile plays a run in which a deck and a card have names that are markup and formulas.
func playHostile(t *testing.T) *experiments.Stored {
	t.Helper()
	script := cards.Script{Name: "own.holo", Text: "card 90001 \"" + hostileCard + "\"\n  neutral gray event  cost 0\n  play:\n    gain 2 resources\n"}
	return play(t, `
kind: compare
deck: kylo-ren
field: [rey]
games: 30
format: none
cards: [own.holo]
variants:
  - {name: "`+hostileDeck+`", remove: [1x Take Cover], add: [2x 90001]}
  - {name: "@cmd|x", remove: [1x Take Cover], add: [1x Flank]}
`, script)
}
