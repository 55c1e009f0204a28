package engine_test

import (
	"slices"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/soak"
)

func builtinMatch(t testing.TB, names ...string) *engine.Match {
	t.Helper()
	var compiled []engine.Deck
	for _, name := range names {
		list, err := decks.Load(name, cards.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		deck, err := list.Compile(cards.Builtin(), decks.CompileOptions{})
		if err != nil {
			t.Fatal(err)
		}
		compiled = append(compiled, deck)
	}
	m, err := engine.NewMatch(engine.DefaultSettings(), compiled...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func builtinMatches(t testing.TB) []*engine.Match {
	return []*engine.Match{builtinMatch(t, "kylo-ren", "rey"), builtinMatch(t, "gs-villain", "gs-hero")}
}

// someMatches is the built-in matches and some of random decks, of every edition and size.
func someMatches(t *testing.T, random int) []*engine.Match {
	t.Helper()
	tables, err := soak.NewTables(cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	matches := builtinMatches(t)
	for n := range random {
		m, err := tables.Match(n)
		if err != nil {
			t.Fatal(err)
		}
		matches = append(matches, m)
	}
	return matches
}

// eachDecision plays games by the random and the heuristic agent in turn.
func eachDecision(m *engine.Match, games int, visit func(s *engine.State)) {
	s := new(engine.State)
	for game := range games {
		agent := []agents.Agent{&agents.Random{}, &agents.Heuristic{}}[game%2]
		agent.Start(uint64(game))
		for s.Start(m, engine.GameSeed(7, game), nil); !s.Over(); s.Apply(agent.Choose(s.View(s.Decision().Seat))) {
			visit(s)
		}
	}
}

// finish plays a game out at random, and lists every decision's moves.
func finish(s *engine.State) (engine.Outcome, []engine.Move) {
	var offered []engine.Move
	for random := engine.Random(1); !s.Over(); s.ApplyAt(random.Below(s.MoveCount())) {
		offered = s.Moves(offered)
	}
	return s.Outcome(), offered
}

func TestInvariantsOfBuiltinDecks(t *testing.T) {
	t.Parallel()
	for _, m := range builtinMatches(t) {
		eachDecision(m, 300, func(s *engine.State) {
			if err := s.Check(); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestCloneAtAnyDecisionPlaysOnAlikeAndLeavesItsSourceAlone(t *testing.T) {
	t.Parallel()
	// The clone is used again and again, so anything that a copy leaves out is stale.
	clone, whole, before := new(engine.State), new(engine.State), new(engine.State)
	for _, m := range someMatches(t, 18) {
		decision := 0
		eachDecision(m, 2, func(s *engine.State) {
			if decision++; m.Seats() > 2 && decision%5 != 0 {
				return
			}
			*before, *whole = *s, *s
			clone.CopyFrom(s)
			got, gotMoves := finish(clone)
			want, wantMoves := finish(whole)
			if got != want || !slices.Equal(gotMoves, wantMoves) {
				t.Fatalf("the clone ended with %+v, and the whole state with %+v", got, want)
			}
			if !engine.Identical(s, before) {
				t.Fatal("playing the clone changed its source")
			}
		})
	}
}

func TestWhatASeatCannotSeeNeverChangesItsChoice(t *testing.T) {
	t.Parallel()
	other, a, b := new(engine.State), new(engine.State), new(engine.State)
	shuffles := engine.Random(3)
	differing := 0
	for _, m := range someMatches(t, 36) {
		eachDecision(m, 2, func(s *engine.State) {
			p := s.Decision().Seat
			s.View(p).Sample(other, &shuffles)
			if err := other.Check(); err != nil {
				t.Fatalf("a sample breaks an invariant: %v", err)
			}
			if foe := s.View(p).Opponents(p).First(); s.Spectate().Cards(foe, engine.Hand) != other.Spectate().Cards(foe, engine.Hand) {
				differing++
			}
			for _, agent := range []agents.Agent{&agents.Random{}, agents.Simple{}, &agents.Heuristic{}} {
				agent.Start(5)
				want := agent.Choose(s.View(p))
				agent.Start(5)
				if got := agent.Choose(other.View(p)); got != want {
					t.Fatalf("%T chose %+v, and %+v with the hidden cards reshuffled, at %+v of %s", agent, want, got, s.Decision(), s.View(p).Definition(s.Decision().Source).Name())
				}
			}
			// A search sees only samples, so it is blind if they are the same.
			first, second := engine.Random(9), engine.Random(9)
			s.View(p).Sample(a, &first)
			other.View(p).Sample(b, &second)
			for seat := range engine.Seat(m.Seats()) {
				if !slices.Equal(a.DeckOrder(seat), b.DeckOrder(seat)) || a.Spectate().Cards(seat, engine.Hand) != b.Spectate().Cards(seat, engine.Hand) {
					t.Fatalf("a sample depends on seat %d's hidden cards, at %+v", seat, s.Decision())
				}
			}
			if engine.SeedOf(a) != engine.SeedOf(b) || engine.SeedOf(a) == engine.SeedOf(s) {
				t.Fatal("a sample carries the real seed")
			}
		})
	}
	if differing < 1000 {
		t.Errorf("only %d samples changed the opponent's hand; a plain clone would change none", differing)
	}
}

func TestNoGameAbortsIn100000(t *testing.T) {
	t.Parallel()
	s, matches := new(engine.State), builtinMatches(t)
	for game := range 100_000 {
		players := []agents.Agent{&agents.Random{}, &agents.Random{}}
		if game%10 < 2 {
			players = []agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}
		}
		if agents.Play(s, matches[game%2], engine.GameSeed(1, game), players, nil).Ending == engine.Aborted {
			t.Fatalf("game %d: %s", game, s.Fault())
		}
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	s := new(engine.State)
	for _, m := range someMatches(t, 18) {
		for _, agent := range []agents.Agent{&agents.Random{}, &agents.Heuristic{}} {
			players, seed := slices.Repeat([]agents.Agent{agent}, m.Seats()), uint64(0)
			if allocs := testing.AllocsPerRun(5, func() { seed++; agents.Play(s, m, seed, players, nil) }); allocs != 0 {
				t.Fatalf("a game by %T allocates %v times", agent, allocs)
			}
		}
	}
}

func BenchmarkRandomGame(b *testing.B) {
	s, m := new(engine.State), builtinMatch(b, "kylo-ren", "rey")
	players := []agents.Agent{&agents.Random{}, &agents.Random{}}
	for seed := uint64(0); b.Loop(); seed++ {
		agents.Play(s, m, seed, players, nil)
	}
}
