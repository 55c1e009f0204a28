package stats_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"holotable/stats"
)

const z = 1.959964

func TestWilson(t *testing.T) {
	nearInterval(t, stats.Wilson(0, 0), 0, 1, 0)
	nearInterval(t, stats.Wilson(0, 10), 0, z*z/(10+z*z), 1e-7)
	nearInterval(t, stats.Wilson(10, 10), 10/(10+z*z), 1, 1e-7)
	// Each end is a rate from which the result lies z standard errors away.
	ci := stats.Wilson(30, 100)
	for _, end := range []float64{ci.Low, ci.High} {
		near(t, "z-score", math.Abs(0.3-end)/math.Sqrt(end*(1-end)/100), z, 1e-6)
	}
}

func TestIntervalJSON(t *testing.T) {
	want := stats.Interval{Low: -0.25, High: 0.5}
	if data, err := json.Marshal(want); err != nil || string(data) != "[-0.25,0.5]" {
		t.Errorf("got %s, %v", data, err)
	}
	var got stats.Interval
	for _, text := range []string{"[-0.25, 0.5]", "null"} {
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"[]", "[1]", "[1,2,3]", "[2,1]", "{}"} {
		wantError(t, "[low, high]", func() (stats.Interval, error) { return got, json.Unmarshal([]byte(text), &got) })
	}
}

func TestWinRate(t *testing.T) {
	one, want := stats.WinRate([]stats.Tally{{30, 100}}, nil), stats.Wilson(30, 100)
	nearInterval(t, one.CI, want.Low, want.High, 1e-12)

	for _, weights := range [][]float64{{3, 1, 0}, {1.5e308, 0.5e308, 0}} {
		got := stats.WinRate([]stats.Tally{{60, 100}, {2, 10}, {5, 5}}, weights)
		near(t, "weighted rate", got.Value, 0.75*0.6+0.25*0.2, 1e-12)
	}

	halfPlayed := stats.WinRate([]stats.Tally{{30, 100}, {}}, nil)
	near(t, "rate", halfPlayed.Value, 0.3, 1e-12)
	nearInterval(t, halfPlayed.CI, want.Low/2, (want.High+1)/2, 1e-12)
	nearInterval(t, stats.WinRate(nil, nil).CI, 0, 1, 0)
}

func TestASweptFieldIsExactlyWon(t *testing.T) {
	for n := 1; n <= 30; n++ {
		if got := stats.WinRate(slices.Repeat([]stats.Tally{{7, 7}}, n), nil); got.Value != 1 || got.CI.High != 1 {
			t.Errorf("%d opponents: %+v", n, got)
		}
	}
}

func TestClusteredRate(t *testing.T) {
	// The rates have mean 0.5 and variance 0.01, so they are worth 3·0.25/0.01
	// games, less for t at two degrees of freedom, which is 4.303.
	got := stats.ClusteredRate([]stats.Tally{{400, 1000}, {1000, 2000}, {600, 1000}, {}})
	half := z / 2 / math.Sqrt(75*z*z/(4.303*4.303)+z*z)
	near(t, "mean", got.Value, 0.5, 1e-12)
	nearInterval(t, got.CI, 0.5-half, 0.5+half, 1e-4)

	nearInterval(t, stats.ClusteredRate([]stats.Tally{{4, 10}}).CI, 0, 1, 0)
	nearInterval(t, stats.ClusteredRate(slices.Repeat([]stats.Tally{{9, 9}}, 3)).CI, 3/(3+4.303*4.303), 1, 1e-4)
}

func TestDifferenceSolvedByHand(t *testing.T) {
	// With the made-up pairs there are 100, of which 15 are gained and 5 lost.
	p := stats.Pairs{BothWon: 45, Gained: 14, Lost: 4, BothLost: 35}
	got, stdErr := p.Difference(), math.Sqrt((0.2-0.1*0.1)/100)
	near(t, "delta", got.Delta, 10.0/98, 1e-12)
	third := 0.15*0.9*0.9*0.9 - 0.8*0.1*0.1*0.1 - 0.05*1.1*1.1*1.1
	nearInterval(t, got.CI, 0.1-z*stdErr, 0.1+z*stdErr+z*z/2*third/0.19/100, 1e-7)
	mirrored := stats.Pairs{BothWon: 45, Gained: 4, Lost: 14, BothLost: 35}.Difference()
	nearInterval(t, mirrored.CI, -got.CI.High, -got.CI.Low, 1e-12)
	near(t, "p", got.P, math.Erfc(0.1/stdErr/math.Sqrt2), 1e-12)
	near(t, "variance reduction", *got.VarianceReduction, (49.0*49+59*39)/(18*98-10*10), 1e-12)

	// Splitting the same games between two like opponents changes nothing.
	twice := stats.Pairs{BothWon: 90, Gained: 28, Lost: 8, BothLost: 70}.Difference()
	nearInterval(t, stats.Compare([]stats.Pairs{p, p}, nil).CI, twice.CI.Low, twice.CI.High, 1e-12)

	weighted := stats.Compare([]stats.Pairs{p, {Lost: 1, BothWon: 9}}, []float64{3, 1})
	near(t, "weighted delta", weighted.Delta, 0.75*10/98-0.25*0.1, 1e-12)
	near(t, "games", float64(weighted.Games), 108, 0)
}

func TestAnIdenticalVariantDiffersByExactlyNothing(t *testing.T) {
	l := seeded(1)
	for _, weights := range fields() {
		field := make([]stats.Pairs, len(weights))
		for i := range field {
			l.play(&field[i], 100+i, effect{})
		}
		d := stats.Compare(field, weights)
		if d.Delta != 0 || d.P != 1 || d.VarianceReduction != nil || d.CI.High <= 0 || d.CI.Low != -d.CI.High {
			t.Errorf("%d opponents: %+v", len(weights), d)
		}
		if got := stats.Judge([]stats.Difference{d})[0].String(); got != "can't tell yet (no sign of a difference)" {
			t.Errorf("verdict %q", got)
		}
	}
}

func TestDifferencesOfTinySamplesAreCoherent(t *testing.T) {
	l := seeded(2)
	for range 20000 {
		field, weights := make([]stats.Pairs, 1+l.IntN(3)), []float64{1, 0.1, 5}
		for i := range field {
			l.play(&field[i], l.IntN(12), effect{l.Float64(), 0.05})
		}
		d := stats.Compare(field, weights[:len(field)])
		if !d.CI.Contains(d.Delta) || d.CI.Low < -1 || d.CI.High > 1 || (d.P < 0.05) == d.CI.Contains(0) {
			t.Fatalf("%+v gives %+v", field, d)
		}
	}
}

func TestHolm(t *testing.T) {
	got, want := stats.Holm([]float64{0.04, 0.01, 0.6, 0.011, 0.7}), []float64{0.12, 0.05, 1, 0.05, 1}
	if !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestJudgeCorrectsForTheNumberOfRows(t *testing.T) {
	row := stats.Difference{Delta: -0.02, P: 0.03, Games: 1000}
	if got := stats.Judge([]stats.Difference{row})[0]; got.String() != "worse" || got.MoreGames != 0 {
		t.Errorf("alone: %+v", got)
	}
	// It has z = 2.170 and needs 2.241 + 0.842, which takes 2.018 times the games.
	got := stats.Judge([]stats.Difference{row, stats.Compare(nil, nil)})
	want := []stats.Verdict{{Finding: stats.Unclear, P: 0.06, MoreGames: 1100}, {Finding: stats.Unclear, P: 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestProjectedGames(t *testing.T) {
	ci := stats.Interval{Low: 0.25, High: 0.75}
	for rule, want := range map[stats.Precision]int{0.125: 400, 0.5: 100, 1e-300: 5000, 0: 5000} {
		if got := rule.Projected(ci, 100, 5000); got != want {
			t.Errorf("precision %v: %d games, want %d", rule, got, want)
		}
	}
}

func TestSPRTBounds(t *testing.T) {
	// Each net win doubles the odds, and 16 < 19 < 32.
	test := stats.SPRT{Low: 1.0 / 3, High: 2.0 / 3}
	for tally, want := range map[stats.Tally]stats.Decision{
		{}: stats.PlayOn, {5, 6}: stats.PlayOn, {6, 7}: stats.AcceptHigh, {1, 6}: stats.PlayOn, {1, 7}: stats.AcceptLow,
	} {
		if got := test.Decide(tally); got != want {
			t.Errorf("%+v: %s, want %s", tally, got, want)
		}
	}
}

func TestImpossibleArgumentsPanicWithTheCause(t *testing.T) {
	two := []stats.Tally{{1, 2}, {1, 2}}
	for cause, call := range map[string]func(){
		"3 successes in 2": func() { stats.Wilson(3, 2) },
		"3 wins in 2":      func() { stats.WinRate([]stats.Tally{{3, 2}}, nil) },
		"1 weights for 2":  func() { stats.WinRate(two, []float64{1}) },
		"[0 0]":            func() { stats.WinRate(two, []float64{0, 0}) },
		"[1 -1]":           func() { stats.WinRate(two, []float64{1, -1}) },
		"[1 NaN]":          func() { stats.WinRate(two, []float64{1, math.NaN()}) },
		"[1 +Inf]":         func() { stats.WinRate(two, []float64{1, math.Inf(1)}) },
		"negative count":   func() { stats.Pairs{Lost: -1}.Difference() },
		"Low < High":       func() { stats.SPRT{Low: 0.6, High: 0.5}.Decide(stats.Tally{}) },
	} {
		t.Run(cause, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, cause) {
					t.Errorf("panic = %q", message)
				}
			}()
			call()
		})
	}
}
