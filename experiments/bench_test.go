package experiments

import (
	"fmt"
	"slices"
	"testing"

	"holotable/cards"
)

// BenchmarkRun plays heuristic games on all cores, with and without keeping them.
func BenchmarkRun(b *testing.B) {
	for _, name := range []string{"discarded", "kept"} {
		b.Run(name, func(b *testing.B) {
			config := NewConfig(Match)
			config.Set("decks", "kylo-ren", "rey")
			plan, options, err := config.Plan(Sources{})
			if err != nil {
				b.Fatal(err)
			}
			if plan.Games = b.N; name == "kept" {
				options.Dir = b.TempDir()
			}
			Signature()
			b.ResetTimer()
			must(plan.Run(b.Context(), options))
		})
	}
}

// BenchmarkPairing reports the median variance reduction over every one-point
// change, in either starter deck, of a character's health and of the cost of a
// card that is played in at least a tenth of the games.
func BenchmarkPairing(b *testing.B) {
	for fact, games := range map[string]string{"cost": "2000", "health": "20000"} {
		b.Run(fact, func(b *testing.B) {
			var factors []float64
			for deck, opponent := range map[string]string{"kylo-ren": "rey", "rey": "kylo-ren"} {
				config := NewConfig(Gauntlet)
				config.Set("decks", deck)
				config.Set("field", opponent)
				config.Set("games", games)
				plan, _, err := config.Plan(Sources{})
				if err != nil {
					b.Fatal(err)
				}
				for _, patch := range onePointChanges(b, plan, fact) {
					row := plan.Rows[0]
					row.Name, row.Patches = patch, []string{patch}
					plan.Rows = append(plan.Rows, row)
				}
				plan.Kind = Compare
				for _, row := range must(plan.Run(b.Context(), Options{})).Rows[1:] {
					if row.VarianceReduction != nil {
						factors = append(factors, *row.VarianceReduction)
						if fact == "health" {
							b.Logf("%s: %.2f", row.Name, *row.VarianceReduction)
						}
					}
				}
			}
			slices.Sort(factors)
			b.ReportMetric(float64(len(factors)), "changes")
			b.ReportMetric((factors[len(factors)/2]+factors[(len(factors)-1)/2])/2, "median")
		})
	}
}

func onePointChanges(b *testing.B, plan *Plan, fact string) (patches []string) {
	const games = 1000
	records := must(NewLocal(1).Play(b.Context(), Batch{plan.matchup(0, plan.Rows[0].Rules, plan.Rows[0].Player, plan.Field[0].Player), 0, games, true}))
	codes := plan.Rows[0].Codes()
	played := make([]int, len(codes))
	if err := records.Games(new(Game), func(g *Game) error {
		for i, c := range g.Seats[0].Cards {
			played[i] += int(min(c.Played, 1))
		}
		return nil
	}); err != nil {
		b.Fatal(err)
	}
	for i, code := range codes {
		f, _ := cards.Builtin().Facts(code)
		value, wanted := f.Health, f.Health > 0
		if fact == "cost" {
			value, wanted = f.Cost, played[i] >= games/10
		}
		for _, changed := range []int{value - 1, value + 1} {
			if wanted && changed >= 0 {
				patches = append(patches, fmt.Sprintf("1:%s.%s=%d", code, fact, changed))
			}
		}
	}
	return patches
}
