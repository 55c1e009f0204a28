package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/decks"
	"holotable/stats"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	lib     = cards.Builtin()
	starter = must(decks.LoadFormat("starter", lib))
)

// awakenings has every card of the first set in its pool, whether or not it suits the deck.
func awakenings(listed *decks.Deck, swaps int) Limits {
	limits := Limits{Listed: listed, Pool: map[cards.Code]int{}, Swaps: swaps}
	for _, f := range lib.All() {
		if f.Set == "AW" {
			limits.Pool[f.Code] = 2
		}
	}
	return limits
}

func wins(rng *rand.Rand, rate float64, games int) (n int) {
	for range games {
		if rng.Float64() < rate {
			n++
		}
	}
	return n
}

// optimized searches a made-up game, in which a deck wins 40% and what its
// cards add. It checks every deck tried, the budget and the indices.
func optimized(t *testing.T, limits Limits, budget int, worth map[cards.Code]float64) []*decks.Deck {
	t.Helper()
	space := must(NewSpace(lib, starter, limits, 1))
	rng, next, spent := rand.New(rand.NewPCG(1, 2)), 0, 0
	found := must(space.Optimize(must(space.Start()), budget, func(tried []*decks.Deck, first, end int) (scores []float64, err error) {
		if first < next || end <= first {
			t.Fatalf("games %d to %d are asked for, after %d", first, end, next)
		}
		next, spent = end, spent+len(tried)*(end-first)
		for _, d := range tried {
			if err := must(d.Check(lib, starter)).Err(); err != nil {
				t.Fatal(err)
			}
			if gone := list(limits.Listed.Cards).minus(d.Cards); len(gone) > limits.Swaps {
				t.Fatalf("%d listed cards left, over the cap of %d", len(gone), limits.Swaps)
			}
			rate := 0.4
			for _, c := range d.Cards {
				if rate += worth[c.Code]; list(d.Cards).copies(c.Code) > limits.Pool[c.Code] {
					t.Fatalf("too many of %s", c.Code)
				}
			}
			for code, least := range limits.Locked {
				if list(d.Cards).copies(code) < least {
					t.Fatalf("the locked %s left", code)
				}
			}
			scores = append(scores, float64(wins(rng, rate, end-first))/float64(end-first))
		}
		return scores, nil
	}))
	if spent > budget {
		t.Errorf("played %d games of a budget of %d", spent, budget)
	}
	return found
}

func code(name string) cards.Code { return must(lib.Find(name))[0].Code }

func TestItFindsThePlantedCardsWithinItsLimits(t *testing.T) {
	rey := must(decks.Load("rey", lib))
	good, locked, bad, villainous := code("Holdout Blaster"), code("Jedi Robes"), code("Dodge"), code("Tactical Mastery")
	limits := awakenings(rey, 3)
	limits.Locked = map[cards.Code]int{locked: 1}
	found := optimized(t, limits, 60_000, map[cards.Code]float64{good: 0.04, locked: -0.1, bad: -0.04, villainous: 0.2})
	if best := list(found[0].Cards); len(found) != Finalists || best.copies(good) != 2 || best.copies(bad) != 0 {
		t.Errorf("of %d lists, the best is\n%s", len(found), found[0].Text(lib))
	}
}

func TestItChangesTheTeamOnlyIfAsked(t *testing.T) {
	limits, han := awakenings(must(decks.Load("rey", lib)), decks.MaxCards), code("Han Solo")
	for _, limits.Team = range []bool{false, true} {
		best := optimized(t, limits, 25_000, map[cards.Code]float64{han: 0.2})[0]
		if has := list(best.Cards).copies(han) == 1; has != limits.Team {
			t.Errorf("with team %v, the best is\n%s", limits.Team, best.Text(lib))
		}
	}
}

func TestTheLeastBudgetBuildsADeckForATeam(t *testing.T) {
	team := must(decks.NewReader(lib, starter).Parse("team", []byte("Elite 01038\n01045")))
	limits := awakenings(team, decks.MaxCards)
	limits.Team = true
	if found := optimized(t, limits, LeastBudget, nil); len(found) != Finalists {
		t.Errorf("found %d lists", len(found))
	}
}

func TestDifferencesPairCopiesAndUndoThem(t *testing.T) {
	reader := decks.NewReader(lib, starter)
	rey := must(reader.Load("rey"))
	varied := must(reader.Vary(rey, []string{"2x Awakening", "Dodge", "01174"}, []string{"2x Holdout Blaster", "Aim", "01165"}))
	var got []string
	for _, swap := range must(NewSpace(lib, starter, awakenings(rey, 9), 1)).Differences(rey, varied) {
		got = append(got, string(swap.Out[0].Code+">"+swap.In[0].Code))
		if back := list(swap.Undone.Cards).minus(varied.Cards); back.identity() != list(swap.Out).identity() {
			t.Errorf("undoing %v brings back %v", swap.Out, back)
		}
	}
	want := []string{string(code("Awakening") + ">" + code("Holdout Blaster")), string(code("Dodge") + ">" + code("Aim")), "01174>01165"}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNothingToSearchIsAnError(t *testing.T) {
	_, err := must(NewSpace(lib, starter, awakenings(must(decks.Load("rey", lib)), 0), 1)).Start()
	if err == nil || !strings.Contains(err.Error(), "no legal change") {
		t.Errorf("got %v", err)
	}
}

// balanced searches a made-up league, in which each change adds to a deck's log odds.
func balanced(t *testing.T, strengths []float64, owners []int, effects [][]float64) []Option {
	t.Helper()
	const budget = 600_000
	b := Balancing{Most: len(effects), Band: stats.Interval{Low: 0.48, High: 0.52}}
	for _, values := range effects {
		b.Steps = append(b.Steps, []int{1, 2, 3}[:len(values)])
	}
	for i := range strengths {
		for j := range i {
			b.Pairings = append(b.Pairings, [2]int{j, i})
		}
	}
	rng, spent := rand.New(rand.NewPCG(3, 4)), 0
	options := must(b.Search(budget, func(options []Option, first, end int) (records [][]stats.Tally, err error) {
		for _, option := range options {
			now, tallies := slices.Clone(strengths), []stats.Tally(nil)
			for _, c := range option {
				now[owners[c.Thing]] += effects[c.Thing][c.Value]
			}
			for _, p := range b.Pairings {
				tallies, spent = append(tallies, stats.Tally{Wins: wins(rng, 1/(1+math.Exp(now[p[1]]-now[p[0]])), end-first), Games: end - first}), spent+end-first
			}
			records = append(records, tallies)
		}
		return records, nil
	}))
	if spent > budget {
		t.Errorf("played %d games of a budget of %d", spent, budget)
	}
	return options
}

func TestBalanceFindsTheSmallestSet(t *testing.T) {
	for name, c := range map[string]struct {
		strengths []float64
		owners    []int
		effects   [][]float64
		want      Option
	}{
		"one change beats two":       {[]float64{0.6, 0}, []int{0, 0, 1}, [][]float64{{-0.3}, {-0.3}, {0.2, 0.4, 0.6}}, Option{{2, 2}}},
		"fewer steps beat more":      {[]float64{0.6, 0}, []int{1, 0}, [][]float64{{0.2, 0.4, 0.6}, {-0.6}}, Option{{1, 0}}},
		"two are needed":             {[]float64{1, 0}, []int{0, 1, 1}, [][]float64{{-0.3, -0.6}, {0.05}, {0.2, 0.4}}, Option{{0, 1}, {2, 1}}},
		"the nearest if none will":   {[]float64{1.5, 0}, []int{0, 1}, [][]float64{{-0.2, -0.4}, {-0.2, 0.3}}, Option{{0, 1}, {1, 1}}},
		"each deck of a league":      {[]float64{0.5, 0, -0.5}, []int{0, 1, 2}, [][]float64{{-0.25, -0.5}, {0.2}, {0.25, 0.5}}, Option{{0, 1}, {2, 1}}},
		"nothing if it is even, now": {[]float64{0, 0}, []int{0}, [][]float64{{0.3}}, nil},
	} {
		if got := append(balanced(t, c.strengths, c.owners, c.effects), nil)[0]; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
