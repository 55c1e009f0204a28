package narrate

import (
	"math"
	"testing"
)

func TestChancesAddUpAndComeToForetellTheWinner(t *testing.T) {
	const games = 40
	at := seat(t, "kylo-ren heuristic", "rey heuristic")
	var early, late float64
	for seed := range uint64(games) {
		story := at.tell(seed)
		for _, step := range story.Steps {
			if len(step.Chances) != 2 || math.Abs(step.Chances[0]+step.Chances[1]-1) > 1e-4 {
				t.Fatalf("seed %d, %q: the chances are %v", seed, step.Text, step.Chances)
			}
		}
		winner, last := story.Outcome.Winners.First(), len(story.Steps)-1
		if chance := story.Steps[last].Chances[winner]; chance != 1 {
			t.Errorf("seed %d: the winner ends with a chance of %f", seed, chance)
		}
		early, late = early+story.Steps[0].Chances[winner]/games, late+story.Steps[last*9/10].Chances[winner]/games
	}
	if early > 0.65 || late < 0.7 {
		t.Errorf("the winner's mean chance is %.2f after the set-up and %.2f near the end", early, late)
	}
}

func TestOnlyADecidedGameIsToldAsCertain(t *testing.T) {
	for want, chances := range map[string][]float64{"  [99% 1%]": {0.999, 0.001}, "  [0% 100%]": {0, 1}, "": nil} {
		if got := (&Step{Chances: chances}).chancesInWords(); got != want {
			t.Errorf("%v is %q, want %q", chances, got, want)
		}
	}
}
