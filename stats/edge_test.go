package stats_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"holotable/stats"
)

func TestAnEdgeIsADifferenceOfMeans(t *testing.T) {
	subject := stats.Sample{{Stream: 0, Weight: 3, Gains: []stats.Gain{1, 1, 0, stats.Void, 0}}, {Stream: 1, Weight: 1, Gains: []stats.Gain{-1}}}
	peer := stats.Sample{{Stream: 0, Weight: 1, Gains: []stats.Gain{1, 0, 0, 0, 0, 0, 0, 0}}}
	if got := stats.EdgeOver(subject, []stats.Sample{peer, nil}).Value; math.Abs(got-(0.125-0.0625)) > 1e-12 {
		t.Errorf("the edge is %v", got)
	}
	// Shared luck cancels, and leaves the two made-up pairs of each side.
	if got := stats.EdgeOver(peer, []stats.Sample{peer}); got.Value != 0 || math.Abs(got.StdErr-2.0/8) > 1e-12 {
		t.Errorf("a variant over itself: %+v", got)
	}
	if got := stats.EdgeOver(nil, nil); got.Place(0.5, 1) != stats.Open {
		t.Errorf("with no games: %+v", got)
	}
}

// sampleOf plays variants against one base in some streams. A game is won if its
// luck is under the deck's rate, and a variant keeps the base's luck in a share of its games.
func sampleOf(rng *rand.Rand, luck [][]float64, streams []int, games int, delta, shared float64) (s stats.Sample) {
	for _, stream := range streams {
		stint := stats.Stint{Stream: stream, Weight: 1}
		for _, base := range luck[stream][:games] {
			own, gain := base, stats.Gain(0)
			if rng.Float64() >= shared {
				own = rng.Float64()
			}
			if own < 0.5+delta {
				gain++
			}
			if base < 0.5 {
				gain--
			}
			stint.Gains = append(stint.Gains, gain)
		}
		s = append(s, stint)
	}
	return s
}

func luckOf(rng *rand.Rand, streams, games int) [][]float64 {
	luck := make([][]float64, streams)
	for stream := range luck {
		for range games {
			luck[stream] = append(luck[stream], rng.Float64())
		}
	}
	return luck
}

func TestCalibrationOfEdges(t *testing.T) {
	const replications = 2000
	rng, least, most := rand.New(rand.NewPCG(1, 1)), 1.0, 0.0
	for _, own := range [][]int{{0, 1}, {1, 2}, {2, 3}} { // the peers are in streams 0 and 1
		for _, shared := range []float64{0, 0.7, 0.98} {
			for _, games := range []int{20, 200} {
				covered := 0
				for range replications {
					luck := luckOf(rng, 4, 2*games)
					peers := []stats.Sample{
						sampleOf(rng, luck, []int{0, 1}, games/2, 0.01, shared), sampleOf(rng, luck, []int{0, 1}, 2*games, 0.03, shared), sampleOf(rng, luck, []int{0, 1}, games, 0.02, shared),
					}
					if stats.EdgeOver(sampleOf(rng, luck, own, games, 0.05, shared), peers).CI().Contains(0.03) {
						covered++
					}
				}
				coverage := float64(covered) / replications
				if least, most = min(least, coverage), max(most, coverage); coverage < 0.93 {
					t.Errorf("streams %v, %v shared, %d games: coverage %v", own, shared, games, coverage)
				}
			}
		}
	}
	t.Logf("coverage from %.3f to %.3f", least, most)
}

// Edges that lie just at the margin are the likeliest to be misplaced.
func TestCalibrationOfPlacings(t *testing.T) {
	const tables, rows, games, margin = 500, 30, 300, 0.03
	rng, wrong := rand.New(rand.NewPCG(2, 2)), 0
	for range tables {
		luck := luckOf(rng, 2, games)
		peers := []stats.Sample{sampleOf(rng, luck, []int{0, 1}, games, 0, 0.7), sampleOf(rng, luck, []int{0, 1}, games, 0, 0.7)}
		for row := range rows {
			if stats.EdgeOver(sampleOf(rng, luck, []int{0, 1}, games, margin*float64(1-row%2*2), 0.7), peers).Place(margin, rows) != stats.Open {
				wrong++
				break
			}
		}
	}
	if t.Logf("%d of %d tables have a wrong placing", wrong, tables); wrong > tables/20 {
		t.Fail()
	}
	for want, value := range map[stats.Placing]float64{stats.Strong: 0.07, stats.Weak: -0.07, stats.InLine: 0, stats.Open: 0.05} {
		if got := (stats.Edge{Value: value, StdErr: 0.009}).Place(margin, rows); got != want {
			t.Errorf("an edge of %v is %s, want %s", value, got, want)
		}
	}
}
