package stats_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"holotable/stats"
)

const replications = 2000

// luck draws synthetic results.
type luck struct{ *rand.Rand }

func seeded(seed int) luck { return luck{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (l luck) binomial(n int, p float64) int {
	switch {
	case n == 0 || p <= 0:
		return 0
	case p >= 1:
		return n
	}
	return int(distuv.Binomial{N: float64(n), P: p, Src: l.Rand}.Rand())
}

func (l luck) tally(games int, rate float64) stats.Tally {
	return stats.Tally{Wins: l.binomial(games, rate), Games: games}
}

// effect is the true chance that a pair is gained, and that it is lost.
type effect struct{ gain, loss float64 }

// play adds games to p. Pairs that agree are split evenly, as no interval asks who won them.
func (l luck) play(p *stats.Pairs, games int, e effect) {
	gained := l.binomial(games, e.gain)
	lost := l.binomial(games-gained, e.loss/(1-e.gain))
	won := (games - gained - lost) / 2
	p.Gained += gained
	p.Lost += lost
	p.BothWon += won
	p.BothLost += games - gained - lost - won
}

// share is how often trial comes out true.
func share(trials int, trial func() bool) float64 {
	hits := 0
	for range trials {
		if trial() {
			hits++
		}
	}
	return float64(hits) / float64(trials)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func nearInterval(t *testing.T, got stats.Interval, low, high, tolerance float64) {
	t.Helper()
	near(t, "low end", got.Low, low, tolerance)
	near(t, "high end", got.High, high, tolerance)
}

func wantError[T any](t *testing.T, want string, call func() (T, error)) {
	t.Helper()
	if _, err := call(); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want one with %q", err, want)
	}
}
