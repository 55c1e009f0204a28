package experiments

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/record"
	"holotable/internal/store"
)

const comparison = `
kind: compare
agent: simple
games: 330
deck: kylo-ren
field: [{deck: rey, weight: 3}, kylo-ren]
variants:
  - name: same
  - {name: tougher, patch: "1:01011.health=14"}
`

var everyKind = map[string]string{
	"compare":   comparison,
	"precision": comparison + "precision: 0.045",
	"match":     "{kind: match, agent: simple, games: 730, decks: [rey, kylo-ren, gs-hero]}",
	"league":    "{kind: league, agents: [simple, random], games: 130, decks: [rey, kylo-ren]}",
	"impact":    "{kind: impact, agent: simple, games: 60, deck: rey, field: rey}",
}

func TestWorkersAndInterruptionsChangeNoResult(t *testing.T) {
	for name, config := range everyKind {
		t.Run(name, func(t *testing.T) {
			plan := planOf(t, config)
			want := resultOf(t, plan, Options{Executor: NewLocal(1)})
			requireSame(t, resultOf(t, plan, Options{Executor: NewLocal(7)}), want)

			partial, err := plan.Run(t.Context(), Options{Dir: "out", Executor: &counter{Local: NewLocal(1), limit: 420}})
			if !errors.Is(err, context.Canceled) || partial.Complete || partial.Games == 0 {
				t.Fatalf("an interrupted run gave %+v, %v", partial, err)
			}
			run := open(t, "out")
			requireSame(t, must(run.Result(t.Context())), partial)
			run.Close()

			rest := &counter{Local: NewLocal(3), limit: math.MaxInt64}
			requireSame(t, resultOf(t, plan, Options{Dir: "out", Executor: rest}), want)
			if played := int(rest.played.Load()); played != want.Games-partial.Games {
				t.Errorf("resuming played %d games, with %d of %d stored", played, partial.Games, want.Games)
			}
			requireSame(t, must(open(t, "out").Result(t.Context())), want)
		})
	}
}

func TestRaisingGamesExtendsARun(t *testing.T) {
	for _, name := range []string{"compare", "precision"} {
		plan := planOf(t, everyKind[name])
		want, short := resultOf(t, plan, Options{}), *plan
		short.Games = 70
		before := resultOf(t, &short, Options{Dir: "out"})

		// Stopped in the middle of a step, the run still counts every stored game.
		if _, err := plan.Run(t.Context(), Options{Dir: "out", Executor: &counter{Local: NewLocal(1), limit: 40}}); err == nil {
			t.Fatal("the run was not interrupted")
		}
		run := open(t, "out")
		stored := must(run.store.Games())
		if got := must(run.Result(t.Context())).Games; got != stored || got < before.Games {
			t.Errorf("%s: summed up %d of %d stored games", name, got, stored)
		}
		run.Close()

		rest := &counter{Local: NewLocal(2), limit: int64(want.Games - stored)}
		requireSame(t, resultOf(t, plan, Options{Dir: "out", Executor: rest}), want)
	}
}

// A courier plays each batch from its JSON, as another machine would.
type courier struct{}

func (courier) Workers() int { return 2 }

func (courier) Play(ctx context.Context, b Batch) (records *Records, err error) {
	var received Batch
	if err := json.Unmarshal(must(json.Marshal(b)), &received); err != nil {
		return nil, err
	}
	return records, json.Unmarshal(must(json.Marshal(must(NewLocal(1).Play(ctx, received)))), &records)
}

func TestABatchStandsAlone(t *testing.T) {
	plan := planOf(t, `
kind: compare
seed: 18446744073709551615
games: 50
cards: new.holo
income: 3
deck: kylo-ren
field: rey
variants: [{remove: Aim, add: Windfall, patch: 01011.health=12, plan: {never_claim: true}}]`,
		"new.holo", "card 90001 \"Windfall\"\n  neutral gray event\n  cost 0\n  play:\n    gain 3 resources\n")
	want := resultOf(t, plan, Options{})
	t.Chdir(t.TempDir())
	requireSame(t, resultOf(t, plan, Options{Executor: courier{}, Dir: "out"}), want)
}

func TestStoredGamesReplay(t *testing.T) {
	_, run := keep(t, planOf(t, `{kind: compare, games: 20, deck: gs-hero, field: [gs-villain, gs-hero], variants: [{plan: {never_reroll: true}}]}`))
	all := must(run.Series())
	if len(all) != 4 {
		t.Fatalf("two rows against two opponents made %d matchups", len(all))
	}
	for _, s := range all {
		match, players := must(s.Matchup.Compile()), s.Matchup.Agents()
		eachGame(t, run, s.Number, func(g *Game) {
			if got := outcomeOf(agents.Play(new(engine.State), match, s.Matchup.GameSeed(g.Index), players, nil)); got != g.Outcome {
				t.Errorf("%s, game %d: stored %+v, replayed %+v", s.Name, g.Index, g.Outcome, got)
			}
			if !sameJSON(must(run.Game(s.Number, g.Index)), g) {
				t.Errorf("%s: game %d differs when fetched alone", s.Name, g.Index)
			}
		})
	}
	if all[0].Matchup.Seed != all[2].Matchup.Seed || all[0].Matchup.Seed == all[1].Matchup.Seed {
		t.Error("rows must share their luck, and opponents must not")
	}
	if _, err := run.Game(0, 20); err == nil {
		t.Error("found a game beyond the last")
	}
}

func alter(t *testing.T, dir, statement string) {
	t.Helper()
	db := must(sql.Open("sqlite", filepath.Join(dir, store.FileName)))
	defer db.Close()
	must(db.Exec(statement))
}

func TestAFolderThatCannotBeResumedIsLeftAlone(t *testing.T) {
	const config = "{kind: match, agent: simple, games: 60, decks: [rey, kylo-ren]}"
	for _, c := range []struct{ from, to, alteration, want string }{
		{from: "games: 60", to: "games: 60, seed: 2", want: "differs in its seed"},
		{from: "simple", to: "random", want: "differs in its decks, agents"},
		{from: "games: 60", to: "games: 60, patch: 01011.health=9", want: "patches or rules"},
		{from: "games: 60", to: "games: 59", want: "ask for at least as many"},
		{alteration: `UPDATE run SET build = json_set(build, '$.signature', 'old')`, want: "its rules or agents differ"},
		{alteration: `UPDATE run SET build = json_set(build, '$.cards."01011"', 'old')`, want: "script of card 01011 differs"},
		{alteration: `UPDATE run SET plan = '{'`, want: "damaged"},
		{alteration: `PRAGMA user_version = 2`, want: "use a newer Holotable"},
		{alteration: `PRAGMA application_id = 7`, want: "not a Holotable run"},
	} {
		dir := t.TempDir()
		resultOf(t, planOf(t, config), Options{Dir: dir})
		if c.alteration != "" {
			alter(t, dir, c.alteration)
		}
		before := must(os.ReadFile(filepath.Join(dir, store.FileName)))
		result, err := planOf(t, strings.Replace(config, c.from, c.to, 1)).Run(t.Context(), Options{Dir: dir})
		if result != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
		if !bytes.Equal(before, must(os.ReadFile(filepath.Join(dir, store.FileName)))) {
			t.Errorf("%s: the file changed", c.want)
		}
	}
}

func TestAScriptsHashIgnoresOnlyCommentsAndLayout(t *testing.T) {
	build := func(script string) Build {
		return must(planOf(t, "{kind: match, cards: c.holo, decks: [rey, rey]}", "c.holo", script).Build())
	}
	const script = "card 01157 \"Take Cover\"\n  set AW 157\n  neutral gray event\n  cost 0\n  play:\n    gain 1 resource\n"
	base := build(script)
	if d := base.Difference(build("# mine\n\n" + script)); d != "" {
		t.Errorf("a comment made a difference: %s", d)
	}
	if d := base.Difference(build(strings.Replace(script, "gain 1", "gain 2", 1))); !strings.Contains(d, "01157") {
		t.Errorf("a changed ability made the difference %q", d)
	}
}

// A saboteur is the simple agent, but panics in one game.
type saboteur struct {
	agents.Simple
	doomed, seed uint64
}

func (s *saboteur) Start(seed uint64) { s.seed = seed }

func (s *saboteur) Choose(v engine.View) engine.Move {
	if s.seed == s.doomed && v.Round() == 2 {
		panic("on purpose")
	}
	return s.Simple.Choose(v)
}

func TestAPanicAbortsOneGame(t *testing.T) {
	plan := planOf(t, "{kind: match, agent: simple, games: 40, decks: [rey, kylo-ren]}")
	_, sound := keep(t, plan)
	local := NewLocal(1)
	w := <-local.idle
	w.specs[0], w.agents[0] = plan.Rows[0].Agent, &saboteur{doomed: agents.Seed(engine.GameSeed(1, 17), 0)}
	local.idle <- w

	r := resultOf(t, plan, Options{Executor: local, Dir: "out"})
	if r.Games != 40 || r.Aborted != 1 || r.Seats[0].Wins+r.Seats[1].Wins != 39 || r.Seats[0].WinRate != float64(r.Seats[0].Wins)/39 {
		t.Errorf("got %+v with %+v", r, r.Seats)
	}
	if len(r.Faults) != 1 || r.Faults[0].Index != 17 || r.Faults[0].Text != "panic: on purpose" {
		t.Errorf("faults: %+v", r.Faults)
	}
	run := open(t, "out")
	requireSame(t, must(run.Result(t.Context())), r)
	eachGame(t, run, 0, func(g *Game) {
		if g.Index == 17 && (g.Ending != record.Aborted || g.Fault == "") || g.Index != 17 && !sameJSON(g, must(sound.Game(0, g.Index))) {
			t.Errorf("game %d: %+v", g.Index, g)
		}
	})
}

func TestAWorkerAllocatesNothingForAGame(t *testing.T) {
	matchup, local := planOf(t, "{kind: match, decks: [gs-hero, gs-villain]}").wholeMatch(), NewLocal(1)
	allocations := func(games int) float64 {
		return testing.AllocsPerRun(2, func() { must(local.Play(t.Context(), Batch{matchup, 0, games, true})) })
	}
	// Only the growth of a seat's list of rounds can differ.
	if few, many := allocations(10), allocations(110); many > few+4 {
		t.Errorf("a batch of 10 allocates %v times, and one of 110 %v times", few, many)
	}
}

func TestForecastCountsGamesAndWritesNothing(t *testing.T) {
	plan := planOf(t, comparison)
	f := must(plan.Forecast(t.Context(), Options{Dir: "out"}))
	if _, err := os.Stat("out"); f.Games != 3*2*330 || f.Stored != 0 || f.Seconds <= 0 || err == nil {
		t.Errorf("forecast %+v; the folder: %v", f, err)
	}
}
