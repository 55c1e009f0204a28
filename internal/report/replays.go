package report

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"holotable/internal/narrate"
	"holotable/internal/replay"
)

// Replay is a game to step through.
type Replay struct {
	Label   string `json:"label"`
	Why     string `json:"why"`
	Command string `json:"command"`
	*narrate.Story
}

// replays picks a few of the first deck's games.
func (b *builder) replays(ctx context.Context) error {
	p := b.profiles[0]
	lengths := slices.Sorted(maps.Keys(p.byActions))
	typical, below := lengths[0], 0
	for _, actions := range lengths {
		if typical, below = actions, below+p.byActions[actions].games; 2*below >= p.games.Games {
			break
		}
	}
	type pick struct {
		label, why string
		id         gameID
	}
	picks := []pick{
		{"Typical", fmt.Sprintf("A game of the median length: %d actions.", typical), p.byActions[typical].first},
		{"Shortest", fmt.Sprintf("The shortest game: %d actions.", lengths[0]), p.byActions[lengths[0]].first},
	}
	if p.comebackDeficit > 0 {
		why := fmt.Sprintf("As one round ended, the winner had lost %.0f points more of its starting health than the loser.", 100*p.comebackDeficit)
		picks = append(picks, pick{"Biggest comeback", why, p.comeback})
	}
	for _, pick := range picks {
		if err := ctx.Err(); err != nil {
			return err
		}
		game, err := replay.Play(b.run, pick.id.matchup, pick.id.index)
		if errors.Is(err, replay.ErrDiffers) {
			b.Replays = nil
			b.warnf("There are no replays, since %v.", err)
			return nil
		} else if err != nil {
			return err
		}
		command := fmt.Sprint("selfplay replay DIR ", pick.id.index)
		if pick.id.matchup > 0 {
			command += fmt.Sprint(" --matchup ", pick.id.matchup)
		}
		for _, step := range game.Steps {
			for _, side := range step.After.Sides {
				b.explain(side.Characters, side.Defeated, side.Others, side.Hand)
			}
		}
		b.Replays = append(b.Replays, Replay{pick.label, pick.why, command, game.Story})
	}
	return nil
}

// explain links the cards on a table to the glossary.
func (b *builder) explain(lists ...[]narrate.Card) {
	for _, list := range lists {
		for i := range list {
			list[i].Entry = b.glossary.number(&list[i].Definition.Facts)
			b.explain(list[i].Attached)
		}
	}
}
