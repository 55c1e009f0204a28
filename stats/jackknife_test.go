package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAJackknifeOfAMeanIsStudentsInterval(t *testing.T) {
	data := []float64{1, 2, 3, 6}
	got, err := Jackknife(len(data), func(without int) ([]float64, error) {
		if without == NoGroup {
			return []float64{3, 0}, nil
		}
		return []float64{(12 - data[without]) / 3, 0}, nil
	})
	// The variance is 14/3, and t at three degrees of freedom is 3.182.
	if half := 3.182 * math.Sqrt(14.0/3/4); err != nil || got[0].Delta != 3 || math.Abs(got[0].CI.HalfWidth()-half) > 1e-3 || got[0].P < alpha {
		t.Errorf("got %+v, %v", got, err)
	}
	if got[1] != (Difference{P: 1}) {
		t.Errorf("a figure that is always 0 gives %+v", got[1])
	}
}

func TestEffectivePlayers(t *testing.T) {
	// Odds of 10, 1 and 1 give 144/102.
	if equal, led := EffectivePlayers(make([]Estimate, 3)), EffectivePlayers([]Estimate{{Value: 400}, {}, {}}); equal != 3 || math.Abs(led-144.0/102) > 1e-9 {
		t.Errorf("got %v and %v", equal, led)
	}
}

// One of four decks changes. A share of its games is played anew, and the rest meet the same luck.
func TestCalibrationOfRatingShifts(t *testing.T) {
	const replications, groups, games = 500, 20, 200
	before := []float64{120, 30, -50, -100}
	for _, c := range []struct{ drop, anew float64 }{{0, 0.1}, {0, 1}, {20, 0.1}, {160, 0.5}} {
		after := []float64{before[0] - c.drop, before[1], before[2], before[3]}
		truth := func(elo []float64) []Estimate {
			return []Estimate{{Value: elo[0]}, {Value: elo[1]}, {Value: elo[2]}, {Value: elo[3]}}
		}
		want := []float64{-0.75 * c.drop, 0.25 * c.drop, EffectivePlayers(truth(after)) - EffectivePlayers(truth(before))}
		rng, covered := rand.New(rand.NewPCG(1, uint64(c.drop))), make([]float64, len(want))
		for range replications {
			var wins [2][groups][4][4]int
			for game := range games * 16 {
				i, j, group := game%4, game/4%4, game/16%groups
				luck := rng.Float64()
				for way, elo := range [][]float64{before, after} {
					if way == 1 && i == 0 && rng.Float64() < c.anew {
						luck = rng.Float64()
					}
					if i < j && luck < logistic((elo[i]-elo[j])/eloPerLogit) {
						wins[way][group][i][j]++
					} else if i < j {
						wins[way][group][j][i]++
					}
				}
			}
			got, err := Jackknife(groups, func(without int) (_ []float64, err error) {
				var ratings [2][]Estimate
				for way := range ratings {
					table := [][]int{make([]int, 4), make([]int, 4), make([]int, 4), make([]int, 4)}
					for cell := range groups * 16 {
						if group, i, j := cell/16, cell/4%4, cell%4; group != without {
							table[i][j] += wins[way][group][i][j]
						}
					}
					if ratings[way], err = Ratings(table); err != nil {
						return nil, err
					}
				}
				a, b := ratings[0], ratings[1]
				return []float64{b[0].Value - a[0].Value, b[1].Value - a[1].Value, EffectivePlayers(b) - EffectivePlayers(a)}, nil
			})
			if err != nil {
				t.Fatal(err)
			}
			for i := range want {
				if got[i].CI.Contains(want[i]) {
					covered[i] += 1.0 / replications
				}
			}
		}
		t.Logf("%+v: coverage of the changed deck, another, and the effective number: %.3f", c, covered)
		for _, coverage := range covered {
			// Three standard errors below 95%.
			if coverage < 0.92 {
				t.Errorf("%+v: coverage %.3f", c, coverage)
			}
		}
	}
}
