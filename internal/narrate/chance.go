package narrate

import (
	"fmt"
	"strings"

	"holotable/engine"
)

// weigh gives each seat's chance of winning to the steps that have none yet.
// The evaluation knows only the moments when an action is due, so a step that
// ends a round shares its chances with the upkeep.
func (n *narrator) weigh(chance func(engine.Seat) float64) {
	var chances []float64
	for p := range engine.Seat(n.view.Match().Seats()) {
		chances = append(chances, chance(p))
	}
	for i := len(n.story.Steps) - 1; i >= 0 && n.story.Steps[i].Chances == nil; i-- {
		n.story.Steps[i].Chances = chances
	}
}

func (n *narrator) weighAction() {
	n.weigh(func(p engine.Seat) float64 { return n.evaluation.WinChance(n.view, p) })
}

func (n *narrator) weighEnding() {
	if n.story.Outcome.Ending == engine.Aborted {
		return
	}
	n.weigh(func(p engine.Seat) float64 {
		if n.story.Outcome.Winners.Has(p) {
			return 1
		}
		return 0
	})
}

const chancesLegend = "In brackets after a step is each player's chance of winning from there, by the learned evaluation.\n"

// chancesInWords is like "  [62% 38%]", or empty.
func (s *Step) chancesInWords() string {
	if s.Chances == nil {
		return ""
	}
	words := make([]string, len(s.Chances))
	for p, chance := range s.Chances {
		// Rounding must not make a game look decided.
		if 0 < chance && chance < 1 {
			chance = min(max(chance, 0.01), 0.99)
		}
		words[p] = fmt.Sprintf("%.0f%%", 100*chance)
	}
	return "  [" + strings.Join(words, " ") + "]"
}
