// Package narrate plays a game and tells it in the rulebook's words, an action
// at a time, with the table as it stood after each.
package narrate

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"holotable/engine"
	"holotable/internal/prose"
)

// Story is one game, told.
type Story struct {
	// Players says who sat in each seat: "Rey (heuristic)".
	Players []string `json:"players"`
	Steps   []*Step  `json:"steps"`
	// Result is a sentence on how the game ended.
	Result string `json:"result"`

	// Outcome has the ending Aborted if the game panicked.
	Outcome  engine.Outcome `json:"-"`
	Panicked bool           `json:"-"`
	// Moves has each decision's move. Moment n of the game is just before Moves[n-1].
	Moves []engine.Move `json:"-"`
}

// Step is an action, the set-up or an upkeep, with all that came of it.
type Step struct {
	// Round is 0 for the set-up.
	Round int `json:"round"`
	// Player counts from 1. It is 0 if the step is no one's action.
	Player int `json:"player"`
	// Moment numbers the decision that chose the action, or is 0.
	Moment  int      `json:"moment"`
	Text    string   `json:"text"`
	Effects []string `json:"effects"`
	// Choices are the step's decisions, the action's own included.
	Choices []Choice `json:"choices"`
	After   Table    `json:"after"`
	// Chances has each seat's chance of winning when the next action is due. It is nil if the game is aborted first.
	Chances []float64 `json:"chances"`
}

// Choice is one decision.
type Choice struct {
	Moment int `json:"moment"`
	Player int `json:"player"`
	// Move is in the words of a scenario's steps.
	Move string `json:"move"`
}

// Write writes the story as text. With choices, it lists the decisions within each step too.
func (s *Story) Write(w io.Writer, choices bool) error {
	var b strings.Builder
	line := func(moment int, format string, args ...any) {
		number := ""
		if moment > 0 {
			number = fmt.Sprint(moment)
		}
		fmt.Fprintf(&b, "%4s  %s\n", number, prose.Printable(fmt.Sprintf(format, args...)))
	}
	for p, name := range s.Players {
		fmt.Fprintf(&b, "%s: %s\n", player(engine.Seat(p)), prose.Printable(name))
	}
	if len(s.Steps) > 0 && s.Steps[0].Chances != nil {
		b.WriteString(chancesLegend)
	}
	for i, step := range s.Steps {
		if i == 0 {
			b.WriteString("\nSet-up\n")
		} else if before := s.Steps[i-1]; step.Round != before.Round {
			fmt.Fprintf(&b, "\nRound %d\n", step.Round)
			for p, side := range before.After.Sides {
				line(0, "[%s: %s]", player(engine.Seat(p)), side.summary())
			}
		}
		line(step.Moment, "%s%s", step.Text, step.chancesInWords())
		for _, c := range step.Choices {
			if choices && c.Moment != step.Moment {
				line(c.Moment, "  > Player %d: %s", c.Player, c.Move)
			}
		}
		for _, effect := range step.Effects {
			line(0, "  %s", effect)
		}
	}
	fmt.Fprintf(&b, "\n%s\n", prose.Printable(s.Result))
	_, err := io.WriteString(w, b.String())
	return err
}

func (s Side) summary() string {
	var team []string
	for _, c := range s.Characters {
		text := fmt.Sprintf("%s %d/%d", c.Title, c.Health-c.Damage, c.Health)
		if c.Shields > 0 {
			text += " with " + prose.Count(c.Shields, "shield")
		}
		team = append(team, text)
	}
	holdings := fmt.Sprintf("%s, %d in hand, %d in deck", prose.Count(s.Resources, "resource"), len(s.Hand), s.Deck)
	return strings.Join(slices.DeleteFunc([]string{strings.Join(team, ", "), holdings}, func(part string) bool { return part == "" }), "; ")
}

func player(p engine.Seat) string { return fmt.Sprintf("Player %d", p+1) }

func result(s *engine.State) string {
	o := s.Outcome()
	if o.Ending == engine.Aborted {
		return "The game is aborted: " + s.Fault()
	}
	var winners []string
	for p := range o.Winners.All {
		winners = append(winners, player(p))
	}
	verb := "wins"
	if len(winners) > 1 {
		verb = "win"
	}
	how := map[engine.Ending]string{
		engine.Defeat:  "no opposing character is left",
		engine.DeckOut: "the last opponent has no cards in hand or deck",
		engine.ByCard:  "a card's ability decides the game",
	}[o.Ending]
	return fmt.Sprintf("%s %s in round %d: %s.", prose.List(winners), verb, o.Rounds, how)
}
