package agents_test

import (
	"math"
	"slices"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/engine"
	"holotable/internal/soak"
	"holotable/stats"
)

// eachDecision has learned play random matches of every edition and number of players.
func eachDecision(t *testing.T, matches int, visit func(*engine.State, *agents.Learned)) {
	t.Helper()
	tables, err := soak.NewTables(cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	agent, game := agents.NewLearned(nil), new(engine.State)
	for i := range matches {
		match, err := tables.Match(i)
		if err != nil {
			t.Fatal(err)
		}
		for game.Start(match, uint64(i), nil); !game.Over(); {
			visit(game, agent)
			game.Apply(agent.Choose(game.View(game.Decision().Seat)))
		}
	}
}

func TestLearnedIgnoresHiddenCardsAndFutureRolls(t *testing.T) {
	other, twin, random := agents.NewLearned(nil), new(engine.State), engine.Random(1)
	eachDecision(t, 72, func(game *engine.State, agent *agents.Learned) {
		seat := game.Decision().Seat
		v := game.View(seat)
		v.Sample(twin, &random)
		if got, want := other.Rate(twin.View(seat), nil), agent.Rate(v, nil); !slices.Equal(got, want) {
			t.Fatalf("%+v: the scores are %v, but %v with the unseen cards dealt anew", game.Decision(), want, got)
		}
		if got, want := other.WinChance(twin.View(seat), seat), agent.WinChance(v, seat); got != want {
			t.Fatalf("%+v: the chance is %v, but %v with the unseen cards dealt anew", game.Decision(), want, got)
		}
	})
}

func TestTheSidesChancesAddUpToOne(t *testing.T) {
	eachDecision(t, 18, func(game *engine.State, agent *agents.Learned) {
		for _, v := range []engine.View{game.Spectate(), game.View(game.Decision().Seat)} {
			total := 0.0
			for p := range v.Playing().All {
				total += agent.WinChance(v, p) / float64(v.Allies(p).Len())
			}
			if !(math.Abs(total-1) < 1e-4) {
				t.Fatalf("with %d players, the chances add up to %v", v.Playing().Len(), total)
			}
		}
	})
}

func TestLearnedBeatsTheHeuristic(t *testing.T) {
	const games = 400
	learned, game, match, wins := agents.NewLearned(nil), new(engine.State), starters(), 0
	for i := range games {
		seat := engine.Seat(i % 2)
		players := []agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}
		players[seat] = learned
		if agents.Play(game, match, engine.GameSeed(1, i/2), players, nil).Winners.Has(seat) {
			wins++
		}
	}
	if stats.Wilson(wins, games).Low < 0.55 {
		t.Errorf("learned wins %d of %d games, which is not clearly above 55%%; it may need training again", wins, games)
	}
}

func TestLearnedAllocatesNothing(t *testing.T) {
	game, match, players := new(engine.State), starters(), []agents.Agent{agents.NewLearned(nil), agents.NewLearned(nil)}
	if allocations := testing.AllocsPerRun(1, func() { agents.Play(game, match, 1, players, nil) }); allocations != 0 {
		t.Errorf("a game made %v allocations", allocations)
	}
}
