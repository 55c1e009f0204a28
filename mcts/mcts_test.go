package mcts

import (
	"slices"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/engine"
	"holotable/internal/soak"
)

// randomMatches go through the editions, two to four players, and Alliances.
func randomMatches(t *testing.T, count int) (matches []*engine.Match) {
	t.Helper()
	tables, err := soak.NewTables(cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for i := range count {
		match, err := tables.Match(i)
		if err != nil {
			t.Fatal(err)
		}
		matches = append(matches, match)
	}
	return matches
}

// thoughts is every count and sum of a search, so that the least leak shows,
// even one too small to change the move.
func thoughts(a *Agent, v engine.View) []edge {
	a.Start(7)
	a.Choose(v)
	edges := slices.Clone(a.tree.edges)
	for i := range edges {
		edges[i].key = 0 // it may number a card that the sample has renamed
	}
	return edges
}

func TestSearchIgnoresHiddenCardsAndFutureRolls(t *testing.T) {
	searcher, player := New(16), agents.NewLearned(nil)
	game, twin, random := new(engine.State), new(engine.State), engine.Random(1)
	compared, redealt := 0, 0
	for i, match := range randomMatches(t, 18) {
		for game.Start(match, uint64(i), nil); !game.Over(); {
			seat := game.Decision().Seat
			v := game.View(seat)
			if random.Below(8) == 0 {
				// The twin has another seed, and so other rolls, and its unseen cards lie elsewhere.
				v.Sample(twin, &random)
				compared++
				if foe := v.Opponents(seat).First(); game.Spectate().Cards(foe, engine.Hand) != twin.Spectate().Cards(foe, engine.Hand) {
					redealt++
				}
				if !slices.Equal(thoughts(searcher, v), thoughts(searcher, twin.View(seat))) {
					t.Fatalf("match %d, decision %d (%+v): the search depends on what its seat cannot see", i, game.Outcome().Decisions, game.Decision())
				}
			}
			game.Apply(player.Choose(v))
		}
	}
	if redealt < compared/2 || compared < 300 {
		t.Errorf("only %d of %d twins had another hand, which proves little", redealt, compared)
	}
}

func TestAnAgentThatIsUsedAgainPlaysAsANewOne(t *testing.T) {
	game, used := new(engine.State), New(12)
	for i, match := range randomMatches(t, 3) {
		want := agents.Play(game, match, uint64(i), []agents.Agent{New(12), agents.Simple{}}, nil)
		if got := agents.Play(game, match, uint64(i), []agents.Agent{used, agents.Simple{}}, nil); got != want {
			t.Errorf("match %d: %+v, but a new agent gives %+v", i, got, want)
		}
	}
}

func TestSteadySearchAllocatesNothing(t *testing.T) {
	game, match, players := new(engine.State), randomMatches(t, 1)[0], []agents.Agent{New(25), New(25)}
	// AllocsPerRun plays the game once beforehand, which grows the buffers.
	if allocations := testing.AllocsPerRun(1, func() { agents.Play(game, match, 1, players, nil) }); allocations != 0 {
		t.Errorf("a game made %v allocations", allocations)
	}
}

func TestSearchKeepsToItsBudget(t *testing.T) {
	game, match := new(engine.State), randomMatches(t, 1)[0]
	for _, budget := range []int{1, 2, 30} {
		agent := New(budget)
		for game.Start(match, 1, nil); !game.Over(); {
			before := agent.Iterations()
			game.Apply(agent.Choose(game.View(game.Decision().Seat)))
			if spent := agent.Iterations() - before; spent > int64(budget) {
				t.Fatalf("%d iterations on a budget of %d", spent, budget)
			}
		}
		if agent.Iterations() == 0 {
			t.Errorf("no iterations on a budget of %d", budget)
		}
	}
}
