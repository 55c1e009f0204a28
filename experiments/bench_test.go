package experiments

import "testing"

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
