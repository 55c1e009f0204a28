package engine_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/ir"
)

// uniform fails if a chi-squared test rejects equal counts at the level of 1 in 1,000.
func uniform(t *testing.T, what string, counts []float64, freedom int) {
	t.Helper()
	var total, statistic float64
	for _, n := range counts {
		total += n
	}
	expected := total / float64(len(counts))
	for _, n := range counts {
		statistic += (n - expected) * (n - expected) / expected
	}
	if p := (distuv.ChiSquared{K: float64(freedom)}).Survival(statistic); p < 0.001 || expected < 50 {
		t.Errorf("%s: chi-squared %.1f on %d degrees of freedom, p = %.2g, from %.0f in all", what, statistic, freedom, p, total)
	}
}

// rolls counts pairs of sides rolled: by one die after another, and by one die twice.
type rolls struct {
	last         int
	lastOf       map[engine.Die]int
	inTurn, same [36]float64
}

func (r *rolls) Watches() ir.Happenings { return ir.Rolled.Set() }

func (r *rolls) Observe(e engine.Event) {
	side := engine.SideOf(e)
	if r.last >= 0 {
		r.inTurn[6*r.last+side]++
		r.last = -1
	} else {
		r.last = side
	}
	if before, ok := r.lastOf[e.Die]; ok {
		r.same[6*before+side]++
		delete(r.lastOf, e.Die)
	} else {
		r.lastOf[e.Die] = side
	}
}

func TestDiceAreFairAndIndependent(t *testing.T) {
	t.Parallel()
	s, m := new(engine.State), builtinMatch(t, "kylo-ren", "rey")
	r := &rolls{last: -1, lastOf: map[engine.Die]int{}}
	for game := range 4000 {
		agents.Play(s, m, engine.GameSeed(2, game), []agents.Agent{&agents.Random{}, &agents.Random{}}, r)
	}
	uniform(t, "one roll and the next", r.inTurn[:], 35)
	uniform(t, "one die's roll and its next", r.same[:], 35)
}

func TestShufflesAreFair(t *testing.T) {
	t.Parallel()
	const drawn, left, cards = 5, 15, 20
	s, m := new(engine.State), builtinMatch(t, "kylo-ren", "rey")
	var top, bottom [cards]float64
	var pairs []float64
	var pairCounts [cards][cards]float64
	for game := range 60_000 {
		s.Start(m, engine.GameSeed(3, game), nil)
		all := s.Spectate().Cards(0, engine.Hand).Union(s.Spectate().Cards(0, engine.DrawDeck))
		deck, first := s.DeckOrder(0), all.First()
		if len(deck) != left || all.Len() != drawn+left {
			t.Fatalf("the deck has %d cards of %d", len(deck), all.Len())
		}
		top[deck[0]-first]++
		bottom[deck[left-1]-first]++
		pairCounts[deck[6]-first][deck[7]-first]++
	}
	for i := range pairCounts {
		pairs = append(append(pairs, pairCounts[i][:i]...), pairCounts[i][i+1:]...)
	}
	uniform(t, "the top card", top[:], cards-1)
	uniform(t, "the bottom card", bottom[:], cards-1)
	uniform(t, "two neighbours", pairs, len(pairs)-1)
}

// totals is the chance of each total of some dice, given by their sides' values.
func totals(dice ...[6]int) map[int]float64 {
	chances := map[int]float64{0: 1}
	for _, die := range dice {
		next := map[int]float64{}
		for total, chance := range chances {
			for _, value := range die {
				next[total+value] += chance / 6
			}
		}
		chances = next
	}
	return chances
}

func within(t *testing.T, what string, wins, games int, want float64) {
	t.Helper()
	// 3.3 standard errors: a fair count lies outside once in 1,000 seeds.
	if got := float64(wins) / float64(games); math.Abs(got-want) > 3.3*math.Sqrt(want*(1-want)/float64(games)) {
		t.Errorf("%s is %.4f over %d games, want %.4f", what, got, games, want)
	}
}

func TestRollOffRateIsThatOfTheDice(t *testing.T) {
	t.Parallel()
	kylo, trooper := [6]int{1, 2, 1, 1, 0, 0}, [6]int{1, 2, 2, 1, 0, 0}
	rey, finn := [6]int{1, 2, 1, 1, 1, 0}, [6]int{1, 2, 1, 1, 1, 0}
	var higher, lower float64
	for a, p := range totals(kylo, kylo, trooper) {
		for b, q := range totals(rey, rey, finn) {
			if a > b {
				higher += p * q
			} else if a < b {
				lower += p * q
			}
		}
	}
	const games = 100_000
	s, m, wins := new(engine.State), builtinMatch(t, "kylo-ren", "rey"), 0
	for game := range games {
		for s.Start(m, engine.GameSeed(4, game), nil); s.Decision().Topic == engine.Mulligan; {
			s.Apply(engine.Move{Kind: engine.Done})
		}
		if s.Outcome().RollOff == 0 {
			wins++
		}
	}
	within(t, "the first seat's share of roll-offs", wins, games, higher/(higher+lower))
}

func TestMirrorMatchIsEven(t *testing.T) {
	t.Parallel()
	const games = 8000
	s := new(engine.State)
	for _, deck := range []string{"rey", "gs-villain"} {
		m, wins := builtinMatch(t, deck, deck), 0
		players := []agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}
		for game := range games {
			if agents.Play(s, m, engine.GameSeed(5, game), players, nil).Winners.Has(0) {
				wins++
			}
		}
		within(t, "the first seat's win rate with "+deck, wins, games, 0.5)
	}
}

func TestFreeForAllSeatingIsRandom(t *testing.T) {
	t.Parallel()
	s, m := new(engine.State), builtinMatch(t, "rey", "rey", "rey", "rey")
	var onTheLeft [3]float64
	for game := range 3000 {
		s.Start(m, engine.GameSeed(6, game), nil)
		onTheLeft[engine.LeftOf(s, 0)-1]++
	}
	uniform(t, "the first seat's neighbour", onTheLeft[:], 2)
}
