package stats_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"holotable/stats"
)

// coverage gathers the cases of one test, and logs their range for the manual.
type coverage struct {
	t     *testing.T
	cases []float64
}

func measureCoverage(t *testing.T) *coverage {
	c := &coverage{t: t}
	t.Cleanup(func() {
		t.Logf("%d cases cover %.2f%% to %.2f%%", len(c.cases), 100*slices.Min(c.cases), 100*slices.Max(c.cases))
	})
	return c
}

func (c *coverage) check(name string, truth float64, interval func() stats.Interval) {
	c.t.Helper()
	got := share(replications, func() bool { return interval().Contains(truth) })
	c.cases = append(c.cases, got)
	if got < 0.93 {
		c.t.Errorf("%s: covers %.2f%%, want at least 93%%", name, 100*got)
	}
}

// The first three have only 1% of pairs differing.
var effects = []effect{{0.005, 0.005}, {0.008, 0.002}, {0.01, 0}, {0.06, 0.04}, {0.15, 0.15}, {0.3, 0.1}}

// fields are the opponents' weights, from 1 to 30 of them, even and lopsided.
func fields() [][]float64 {
	ramp := make([]float64, 30)
	floats.Span(ramp, 1, 30)
	oneHeavy := append(slices.Repeat([]float64{1}, 29), 30)
	return [][]float64{{1}, {3, 1}, {1, 1, 1, 1, 1}, slices.Repeat([]float64{1}, 30), ramp, oneHeavy}
}

// spread gives n values that run evenly from low to high.
func spread(n int, low, high float64) []float64 {
	if n == 1 {
		return []float64{(low + high) / 2}
	}
	return floats.Span(make([]float64, n), low, high)
}

func TestCalibrationOfWinRates(t *testing.T) {
	l, c := seeded(1), measureCoverage(t)
	for _, weights := range fields() {
		for _, ends := range [][2]float64{{0.5, 0.5}, {0.1, 0.9}, {0.99, 0.5}, {0.01, 0.05}} {
			for _, games := range []int{20, 1000} {
				rates := spread(len(weights), ends[0], ends[1])
				field := make([]stats.Tally, len(weights))
				c.check(fmt.Sprint(weights, ends, games), stat.Mean(rates, weights), func() stats.Interval {
					for i, rate := range rates {
						field[i] = l.tally(games, rate)
					}
					return stats.WinRate(field, weights).CI
				})
			}
		}
	}
}

// playField adds a batch against each opponent, scaling the effect for each.
func (l luck) playField(field []stats.Pairs, games int, e effect, scales []float64) {
	for i, s := range scales {
		l.play(&field[i], games, effect{s * e.gain, s * e.loss})
	}
}

func TestCalibrationOfDifferences(t *testing.T) {
	l, c := seeded(2), measureCoverage(t)
	for _, weights := range fields() {
		scales := spread(len(weights), 0.5, 1.5)
		for _, e := range effects {
			for _, games := range []int{4, 100, 2000} {
				truth := (e.gain - e.loss) * stat.Mean(scales, weights)
				c.check(fmt.Sprint(weights, e, games), truth, func() stats.Interval {
					field := make([]stats.Pairs, len(weights))
					l.playField(field, games, e, scales)
					return stats.Compare(field, weights).CI
				})
			}
		}
	}
}

// checkStopping plays batches until the rule stops them. It wants coverage, and
// at most 1.3 times the fixed sample that someone who knew the truth would take.
// start begins a replication, and returns a function that plays its next batch.
func (c *coverage) checkStopping(name string, truth float64, rule stats.Precision, batch, fixed int, start func() func() stats.Interval) float64 {
	c.t.Helper()
	games := 0
	c.check(name, truth, func() stats.Interval {
		for next := start(); ; {
			games += batch
			if ci := next(); rule.Reached(ci) {
				return ci
			}
		}
	})
	cost := float64(games) / replications / float64(fixed)
	if cost > 1.3 {
		c.t.Errorf("%s: stopping takes %.2f times the fixed sample of %d, want at most 1.3", name, cost, fixed)
	}
	return cost
}

func TestCalibrationOfStoppedWinRates(t *testing.T) {
	const precision, batch = 0.02, 50
	l, c := seeded(3), measureCoverage(t)
	var costs []float64
	for _, rate := range []float64{0.5, 0.7, 0.9, 0.97} {
		fixed := int(1.96 * 1.96 * rate * (1 - rate) / (precision * precision))
		costs = append(costs, c.checkStopping(fmt.Sprint(rate), rate, precision, batch, fixed, func() func() stats.Interval {
			var wins, games int
			return func() stats.Interval {
				wins, games = wins+l.binomial(batch, rate), games+batch
				return stats.Wilson(wins, games)
			}
		}))
	}
	t.Logf("games, times a fixed sample's: %.2f to %.2f", slices.Min(costs), slices.Max(costs))
}

func TestCalibrationOfStoppedDifferences(t *testing.T) {
	l, c := seeded(4), measureCoverage(t)
	var costs []float64
	for _, weights := range [][]float64{{1}, {3, 1}, fields()[4]} {
		scales, total := spread(len(weights), 0.5, 1.5), floats.Sum(weights)
		for _, e := range effects {
			var variance, leverage float64 // of the delta, with one game an opponent
			for i, s := range scales {
				w, delta := weights[i]/total, s*(e.gain-e.loss)
				variance += w * w * (s*(e.gain+e.loss) - delta*delta)
				leverage += w * w
			}
			for _, precision := range []float64{0.01, 0.005} {
				// The fixed sample solves precision² = z²(variance/n + 2·leverage²/n²),
				// the second term being the interval's two made-up pairs.
				h := precision * precision / (1.96 * 1.96)
				fixed := int((variance + math.Sqrt(variance*variance+8*h*leverage*leverage)) / (2 * h))
				batch := max(fixed/10, 1)
				truth := (e.gain - e.loss) * stat.Mean(scales, weights)
				name := fmt.Sprint(weights, e, precision)
				costs = append(costs, c.checkStopping(name, truth, stats.Precision(precision), batch, fixed, func() func() stats.Interval {
					field := make([]stats.Pairs, len(weights))
					return func() stats.Interval {
						l.playField(field, batch, e, scales)
						return stats.Compare(field, weights).CI
					}
				}))
			}
		}
	}
	t.Logf("games, times a fixed sample's: %.2f to %.2f", slices.Min(costs), slices.Max(costs))
}

// stoppedCoverage sums over every way that a run can go, for a variant that
// gains a share of the pairs and loses none.
func stoppedCoverage(gain float64, rule stats.Precision, batch int) (covered float64) {
	inBatch := make([]float64, batch+1)
	for k := range inBatch {
		inBatch[k] = distuv.Binomial{N: float64(batch), P: gain}.Prob(float64(k))
	}
	running := []float64{1} // the chance of each count of gains, not yet stopped
	for games := batch; floats.Sum(running) > 1e-9; games += batch {
		next := make([]float64, len(running)+batch)
		for gained, chance := range running {
			if chance > 0 {
				floats.AddScaled(next[gained:gained+batch+1], chance, inBatch)
			}
		}
		for gained, chance := range next {
			if chance < 1e-15 {
				next[gained] = 0
			} else if ci := (stats.Pairs{Gained: gained, BothLost: games - gained}).Difference().CI; rule.Reached(ci) {
				next[gained] = 0
				if ci.Contains(gain) {
					covered += chance
				}
			}
		}
		running = next
	}
	return covered
}

// Stopping is at its worst when gains are rare and about as large as the
// precision, since a run that has met few of them looks precise too soon.
func TestCalibrationOfStoppingAtItsWorst(t *testing.T) {
	for _, batch := range []int{10, 100, 250, 500} {
		worst, at := 1.0, 0.0
		for _, gain := range spread(391, 0.001, 0.04) {
			if covered := stoppedCoverage(gain, 0.01, batch); covered < worst {
				worst, at = covered, gain
			}
		}
		t.Logf("batches of %d: covers %.2f%% at worst, at a gain of %.4f", batch, 100*worst, at)
		if worst < 0.93 {
			t.Errorf("batches of %d: want at least 93%%", batch)
		}
	}
}

func TestCalibrationOfNullTables(t *testing.T) {
	l := seeded(5)
	for _, c := range []struct {
		differing float64
		opponents int
		rule      stats.Precision
	}{{0.01, 1, 0}, {0.3, 1, 0}, {0.01, 5, 0}, {0.3, 5, 0}, {0.01, 1, 0.005}, {0.3, 1, 0.02}} {
		const batch, batches = 500, 8
		e, scales := effect{c.differing / 2, c.differing / 2}, spread(c.opponents, 1, 1)
		flagged := share(replications, func() bool {
			rows := make([]stats.Difference, 30)
			for i := range rows {
				field, games := make([]stats.Pairs, c.opponents), batch
				if c.rule == 0 {
					games = batch * batches
				}
				for done := false; !done; done = c.rule == 0 || c.rule.Reached(rows[i].CI) {
					l.playField(field, games, e, scales)
					rows[i] = stats.Compare(field, nil)
				}
			}
			return slices.ContainsFunc(stats.Judge(rows), stats.Verdict.Significant)
		})
		t.Logf("%+v: %.2f%% of tables flag a row", c, 100*flagged)
		if flagged > 0.065 {
			t.Errorf("%+v: want at most 6.5%%", c)
		}
	}
}

func TestCalibrationOfMoreGames(t *testing.T) {
	l, p := seeded(6), stats.Pairs{BothWon: 400, Gained: 110, Lost: 90, BothLost: 400}
	games := p.Games() + stats.Judge([]stats.Difference{p.Difference()})[0].MoreGames
	settled := share(replications, func() bool {
		var again stats.Pairs
		l.play(&again, games, effect{0.11, 0.09})
		return stats.Judge([]stats.Difference{again.Difference()})[0].Finding == stats.Better
	})
	t.Logf("%d games settle it in %.2f%%", games, 100*settled)
	near(t, "share settled", settled, 0.8, 0.04)
}

func TestCalibrationOfClusteredRates(t *testing.T) {
	l, c := seeded(7), measureCoverage(t)
	for _, count := range []int{5, 50} {
		for _, games := range []int{2, 20, 1000} {
			for _, ends := range [][2]float64{{0.6, 0.6}, {0.3, 0.7}, {0.6, 1}} {
				clusters := make([]stats.Tally, count)
				c.check(fmt.Sprint(count, games, ends), (ends[0]+ends[1])/2, func() stats.Interval {
					for i := range clusters {
						clusters[i] = l.tally(games, ends[0]+l.Float64()*(ends[1]-ends[0]))
					}
					return stats.ClusteredRate(clusters).CI
				})
			}
		}
	}
}

func TestCalibrationOfRatings(t *testing.T) {
	l, c := seeded(8), measureCoverage(t)
	elo := []float64{-200, -50, 0, 100, 150}
	for _, games := range []int{20, 500} {
		for player, truth := range elo {
			c.check(fmt.Sprint(games, truth), truth, func() stats.Interval {
				return rate(t, l.league(elo, games))[player].CI
			})
		}
	}
}

func TestCalibrationOfSPRT(t *testing.T) {
	l, test := seeded(9), stats.SPRT{Low: 0.5, High: 0.55}
	for i, rate := range []float64{test.Low, test.High} {
		right, games := []stats.Decision{stats.AcceptLow, stats.AcceptHigh}[i], 0
		wrong := share(replications, func() bool {
			var so stats.Tally
			for test.Decide(so) == stats.PlayOn {
				so = stats.Tally{Wins: so.Wins + l.binomial(20, rate), Games: so.Games + 20}
			}
			games += so.Games
			return test.Decide(so) != right
		})
		t.Logf("at %v: wrong in %.2f%%, after %d games on average", rate, 100*wrong, games/replications)
		if wrong > 0.065 {
			t.Errorf("at %v: want at most 6.5%% wrong", rate)
		}
	}
}
