package stats_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"holotable/stats"
)

func square[T int | float64](n int) [][]T {
	table := make([][]T, n)
	for i := range table {
		table[i] = make([]T, n)
	}
	return table
}

func (l luck) league(elo []float64, games int) [][]int {
	wins := square[int](len(elo))
	for i := range wins {
		for j := range i {
			wins[i][j] = l.binomial(games, 1/(1+math.Pow(10, (elo[j]-elo[i])/400)))
			wins[j][i] = games - wins[i][j]
		}
	}
	return wins
}

func rate(tb testing.TB, wins [][]int) []stats.Estimate {
	tb.Helper()
	ratings, err := stats.Ratings(wins)
	if err != nil {
		tb.Fatal(err)
	}
	return ratings
}

func TestRatingsSolvedByHand(t *testing.T) {
	doubling := 400 * math.Log10(2)
	for name, c := range map[string]struct {
		wins [][]int
		want []float64
	}{
		"nobody":              {nil, nil},
		"alone":               {[][]int{{7}}, []float64{0}},
		"ten to one":          {[][]int{{0, 1e6}, {1e5, 0}}, []float64{200, -200}},
		"strengths 4, 2, 1":   {[][]int{{0, 2e5, 4e5}, {1e5, 0, 2e5}, {1e5, 1e5, 0}}, []float64{doubling, 0, -doubling}},
		"the ends never met":  {[][]int{{0, 2e5, 0}, {1e5, 0, 2e5}, {0, 1e5, 0}}, []float64{doubling, 0, -doubling}},
		"rock paper scissors": {[][]int{{0, 0, 100}, {100, 0, 0}, {0, 100, 0}}, []float64{0, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			got := rate(t, c.wins)
			if len(got) != len(c.want) {
				t.Fatalf("got %d ratings, want %d", len(got), len(c.want))
			}
			for i, want := range c.want {
				near(t, fmt.Sprint("rating ", i), got[i].Value, want, 0.01)
			}
		})
	}
}

func TestRatingIntervalSolvedByHand(t *testing.T) {
	// The gap in log odds has variance 1/(n/4), and a rating is half the gap.
	half := 1.96 * math.Sqrt(4.0/10000) / 2 * 400 / math.Ln10
	nearInterval(t, rate(t, [][]int{{0, 5000}, {5000, 0}})[0].CI, -half, half, 0.001)
}

func TestRatingsStayFiniteAndOrderedWithoutUpsets(t *testing.T) {
	for _, games := range []int{1, 100, 1e6} {
		wins := square[int](40)
		for i := range wins {
			for j := range i {
				wins[i][j] = games
			}
		}
		below := math.Inf(-1)
		for i, r := range rate(t, wins) {
			if !(r.Value > below && r.CI.HalfWidth() > 0 && r.CI.HalfWidth() < 1e4) {
				t.Errorf("%d games: player %d has %+v, and the one below %v", games, i, r, below)
			}
			below = r.Value
		}
	}
}

func TestAnAbsentPlayerIsAverageAndUncertain(t *testing.T) {
	absent := rate(t, [][]int{{0, 70, 0}, {30, 0, 0}, {0, 0, 0}})[2]
	near(t, "rating", absent.Value, 0, 1e-3)
	if absent.CI.HalfWidth() < 400 {
		t.Errorf("interval %v is too sure", absent.CI)
	}
}

func TestRatingsOfALargeLeague(t *testing.T) {
	elo := spread(300, -300, 300)
	for i, r := range rate(t, seeded(1).league(elo, 100)) {
		near(t, fmt.Sprint("rating ", i), r.Value, elo[i], 12) // five standard errors
	}
}

func TestNashSolvedByHand(t *testing.T) {
	const third = 1.0 / 3
	for name, c := range map[string]struct {
		rates [][]float64
		want  []float64
	}{
		"nobody":              {nil, nil},
		"alone":               {[][]float64{{math.NaN()}}, []float64{1}},
		"slightly better":     {[][]float64{{.5, .5001}, {.4999, .5}}, []float64{1, 0}},
		"all level":           {square[float64](4), []float64{.25, .25, .25, .25}},
		"two share the top":   {[][]float64{{.5, .5, .7}, {.5, .5, .7}, {.3, .3, .5}}, []float64{.5, .5, 0}},
		"rock paper scissors": {[][]float64{{.5, 0, 1}, {1, .5, 0}, {0, 1, .5}}, []float64{third, third, third}},
		// In a cycle of three, each weight goes as the edge between the other two.
		"uneven cycle": {[][]float64{{.5, .6, .3}, {.4, .5, .8}, {.7, .2, .5}}, []float64{.5, third, third / 2}},
		"two rocks": {
			[][]float64{{.5, .5, 0, 1}, {.5, .5, 0, 1}, {1, 1, .5, 0}, {0, 0, 1, .5}},
			[]float64{third / 2, third / 2, third, third},
		},
		// The well beats rock and scissors, so it takes rock's place.
		"rock paper scissors well": {
			[][]float64{{.5, 0, 1, 0}, {1, .5, 0, 1}, {0, 1, .5, 0}, {1, 0, 1, .5}},
			[]float64{0, third, third, third},
		},
	} {
		got, err := stats.Nash(c.rates)
		if err != nil || !floats.EqualApprox(got, c.want, 1e-8) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

// randomRates has results of a few games each, so ties abound. The last player
// is a copy of the first.
func (l luck) randomRates(n, games int) [][]float64 {
	rates := square[float64](n)
	for i := range n - 1 {
		rates[i][i] = 0.5
		for j := range i {
			rates[i][j] = l.tally(games, 0.5).Rate()
			rates[j][i] = 1 - rates[i][j]
		}
		rates[i][n-1] = rates[i][0]
	}
	rates[n-1] = slices.Clone(rates[0])
	return rates
}

func TestNobodyBeatsTheNashMix(t *testing.T) {
	l, sizes := seeded(1), []int{300}
	for range 1000 {
		sizes = append(sizes, 2+l.IntN(20))
	}
	for trial, n := range sizes {
		rates := l.randomRates(n, []int{1000, 1, 2, 4, 1e6}[trial%5])
		mix, err := stats.Nash(rates)
		if err != nil {
			t.Fatalf("trial %d: %v", trial, err)
		}
		near(t, "sum", floats.Sum(mix), 1, 1e-12)
		near(t, "the copy's weight", mix[n-1], mix[0], 1e-6)
		for i, row := range rates {
			if got := floats.Dot(row, mix); got > 0.5+1e-6 || mix[i] < 0 {
				t.Errorf("trial %d: player %d has weight %v and wins %v against the mix", trial, i, mix[i], got)
			}
		}
	}
}

func TestLeagueTablesAreChecked(t *testing.T) {
	wantError(t, "row 1 has 1 entries", func() ([]stats.Estimate, error) { return stats.Ratings([][]int{{0, 1}, {1}}) })
	wantError(t, "wins[1][0] is -1", func() ([]stats.Estimate, error) { return stats.Ratings([][]int{{0, 1}, {-1, 0}}) })
	wantError(t, "row 0 has 2 entries", func() ([]float64, error) { return stats.Nash([][]float64{{0, 1}}) })
	wantError(t, "rates[0][1] is 60", func() ([]float64, error) { return stats.Nash([][]float64{{50, 60}, {40, 50}}) })
	wantError(t, "rates[1][0] is NaN", func() ([]float64, error) { return stats.Nash([][]float64{{0, 1}, {math.NaN(), 0}}) })
}

func BenchmarkRatings300(b *testing.B) {
	wins := seeded(1).league(spread(300, -300, 300), 100)
	for b.Loop() {
		rate(b, wins)
	}
}

func BenchmarkNash300(b *testing.B) {
	rates := seeded(1).randomRates(300, 100)
	for b.Loop() {
		if _, err := stats.Nash(rates); err != nil {
			b.Fatal(err)
		}
	}
}
