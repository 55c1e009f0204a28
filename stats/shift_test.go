package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestShiftByHand(t *testing.T) {
	// With the made-up steps there are 100, which sum to 20 and whose squares sum to 50.
	d := Shift([]Shifts{{0, 9, 65, 19, 5}}, nil)
	half := 1.959964 * math.Sqrt((10+20+5*4)/100.0-0.2*0.2) / 10
	if d.Games != 98 || math.Abs(d.Delta-20.0/98) > 1e-9 || math.Abs(d.CI.Low-(0.2-half)) > 1e-6 || math.Abs(d.CI.High-(0.2+half)) > 1e-6 {
		t.Errorf("got %+v, want 20/98 within 0.2 ± %f", d, half)
	}
	if d := Shift([]Shifts{{2: 50}, {}}, nil); d.Delta != 0 || d.P != 1 || d.CI.High < 1 {
		t.Errorf("with half the field unplayed, got %+v", d)
	}
}

func TestShiftCalibration(t *testing.T) {
	const replications = 2000
	random := rand.New(rand.NewPCG(1, 2))
	gain := func(up, down float64) int {
		if x := random.Float64(); x < up {
			return 1
		} else if x < up+down {
			return -1
		}
		return 0
	}
	var coverages []float64
	// The chances of a gained and of a lost pair, each way.
	for _, c := range [][4]float64{{.01, .01, .01, .01}, {.2, .1, .2, .1}, {.02, 0, .1, .08}, {.1, .1, .3, .05}, {0, 0, .03, 0}} {
		for _, weights := range [][]float64{{1}, {8, 1, 1}} {
			for _, games := range []int{20, 500} {
				covered := 0
				for range replications {
					field := make([]Shifts, len(weights))
					for i := range games * len(field) {
						field[i%len(field)].Add(gain(c[0], c[1]), gain(c[2], c[3]))
					}
					if Shift(field, weights).CI.Contains(c[2] - c[3] - (c[0] - c[1])) {
						covered++
					}
				}
				coverage := float64(covered) / replications
				if coverages = append(coverages, coverage); coverage < 0.93 {
					t.Errorf("chances %v, weights %v, %d games: coverage %.3f", c, weights, games, coverage)
				}
			}
		}
	}
	t.Logf("%d cases cover %.3f to %.3f", len(coverages), slices.Min(coverages), slices.Max(coverages))
}
