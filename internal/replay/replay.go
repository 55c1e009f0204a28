// Package replay plays a stored game again, and checks that it goes as it did.
package replay

import (
	"errors"
	"fmt"
	"slices"

	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/narrate"
	"holotable/internal/prose"
	"holotable/internal/record"
	"holotable/internal/scenario"
)

// ErrDiffers is the error for a game that this build plays differently.
var ErrDiffers = errors.New("this build no longer reproduces the game")

// Game is a stored game, told.
type Game struct {
	*narrate.Story
	Series experiments.Series
	Index  int

	match *engine.Match
}

// Play plays one game of a run's matchup again.
func Play(run *experiments.Stored, matchup, index int) (*Game, error) {
	all, err := run.Series()
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(all, func(s experiments.Series) bool { return s.Number == matchup })
	if i < 0 {
		return nil, fmt.Errorf("the run has no matchup %d; it has games of %s, numbered from 0", matchup, prose.Count(len(all), "matchup"))
	}
	stored, err := run.Game(matchup, index)
	if err != nil {
		return nil, err
	}
	g, m := &Game{Series: all[i], Index: index}, all[i].Matchup
	if g.match, err = m.Compile(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDiffers, err)
	}
	var names []string
	for _, p := range m.Players {
		names = append(names, fmt.Sprintf("%s (%s)", p.Deck.Name, p.Agent))
	}
	if g.Story = narrate.Game(g.match, m.GameSeed(index), m.Agents(), names); !g.endsAs(stored) {
		return nil, fmt.Errorf("%w: %s. Replay it with the build that played it, whose signature is %s", ErrDiffers, cause(run), run.Build.Signature)
	}
	return g, nil
}

func (g *Game) endsAs(stored *record.Game) bool {
	if g.Panicked { // Nothing is kept of such a game but that it was aborted.
		return stored.Ending == record.Aborted
	}
	return sameEnding(g.Outcome, stored)
}

func sameEnding(o engine.Outcome, stored *record.Game) bool {
	return uint8(o.Winners) == stored.Winners && uint8(o.RollOff) == stored.RollOff && o.Rounds == stored.Rounds &&
		uint32(o.Actions) == stored.Actions && uint32(o.Decisions) == stored.Decisions
}

func cause(run *experiments.Stored) string {
	if difference := Difference(run); difference != "" {
		return difference
	}
	return "it ends differently now"
}

// Difference says how this build plays differently from the one that made a run, or is empty.
func Difference(run *experiments.Stored) string {
	now, err := run.Plan.Build()
	if err != nil {
		return err.Error()
	}
	return run.Build.Difference(now)
}

// Position writes the game just before one of its decisions, counting from 1, as a scenario.
func (g *Game) Position(moment int) (string, error) {
	if moment < 1 || moment > len(g.Moves) {
		return "", fmt.Errorf("the game has no moment %d; its decisions are numbered 1 to %d", moment, len(g.Moves))
	}
	m := g.Series.Matchup
	library, err := m.Cards.Library()
	if err != nil {
		return "", err
	}
	whole := scenario.Whole{Seed: m.GameSeed(g.Index), Settings: m.Settings, Patches: m.Patches, Scripts: library.Added()}
	for _, p := range m.Players {
		whole.Decks = append(whole.Decks, p.Deck)
	}
	name := fmt.Sprintf("%s, game %d, moment %d", g.Series.Name, g.Index, moment)
	return whole.Position(name, library, g.match, g.Moves[:moment-1])
}
