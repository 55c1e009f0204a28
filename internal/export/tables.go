// Package export writes a run's games, rounds and cards as tidy tables.
// docs/reports.md describes the columns.
package export

import (
	"context"
	"fmt"
	"slices"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/record"
)

// A gameRow is one seat's part in one game.
type gameRow struct {
	Matchup     int32  `parquet:"matchup"`
	Game        int32  `parquet:"game"`
	Seat        int32  `parquet:"seat"`
	MatchupName string `parquet:"matchup_name,dict"`
	Deck        string `parquet:"deck,dict"`
	Agent       string `parquet:"agent,dict"`
	Won         bool   `parquet:"won"`
	Ending      string `parquet:"ending,dict"`
	WonRollOff  bool   `parquet:"won_roll_off"`
	Rounds      int32  `parquet:"rounds"`
	Actions     int32  `parquet:"actions"`
	Decisions   int32  `parquet:"decisions"`
	FirstDefeat int32  `parquet:"first_defeat"`
}

// A roundRow is one seat's tempo in one round.
type roundRow struct {
	Matchup int32 `parquet:"matchup"`
	Game    int32 `parquet:"game"`
	Seat    int32 `parquet:"seat"`
	Round   int32 `parquet:"round"`
	Damage  int32 `parquet:"damage_dealt"`
	Taken   int32 `parquet:"damage_taken"`
	Shields int32 `parquet:"shields"`
	Gained  int32 `parquet:"resources_gained"`
	Spent   int32 `parquet:"resources_spent"`
	Played  int32 `parquet:"cards_played"`
	Actions int32 `parquet:"actions"`
	Claims  int32 `parquet:"claims"`
	Dice    int32 `parquet:"dice"`
	Health  int32 `parquet:"health"`
}

// A cardRow is what all of a seat's copies of one card did in one game.
type cardRow struct {
	Matchup     int32  `parquet:"matchup"`
	Game        int32  `parquet:"game"`
	Seat        int32  `parquet:"seat"`
	Code        string `parquet:"code,dict"`
	Card        string `parquet:"card,dict"`
	Opening     int32  `parquet:"opening"`
	Drawn       int32  `parquet:"drawn"`
	Playable    bool   `parquet:"playable"`
	Played      int32  `parquet:"played"`
	FirstPlayed int32  `parquet:"first_played"`
	Rerolls     int32  `parquet:"rerolls"`
	Damage      int32  `parquet:"damage"`
	Removed     int32  `parquet:"dice_removed"`
	Resources   int32  `parquet:"resources"`
}

// A place is one seat of one matchup.
type place struct {
	series    experiments.Series
	seat      int
	agent     string
	codes     []cards.Code
	cardNames []string
}

func (p *place) gameRows(rows []gameRow, g *record.Game) []gameRow {
	row := gameRow{
		Matchup: int32(g.Matchup), Game: int32(g.Index), Seat: int32(p.seat + 1),
		MatchupName: p.series.Name, Deck: p.series.Matchup.Players[p.seat].Deck.Name, Agent: p.agent,
		Won: g.Won(p.seat), Ending: g.Ending.String(), Rounds: int32(g.Rounds), Actions: int32(g.Actions), Decisions: int32(g.Decisions),
	}
	if p.seat < len(g.Seats) {
		row.FirstDefeat = int32(g.Seats[p.seat].FirstDefeat)
	}
	if g.Rounds > 0 {
		row.WonRollOff = int(g.RollOff) == p.seat || p.series.Matchup.Settings.Alliances && int(g.RollOff) == p.seat^1
	}
	return append(rows, row)
}

func (p *place) roundRows(rows []roundRow, g *record.Game) []roundRow {
	if p.seat >= len(g.Seats) {
		return rows
	}
	for i, r := range g.Seats[p.seat].Rounds {
		rows = append(rows, roundRow{
			int32(g.Matchup), int32(g.Index), int32(p.seat + 1), int32(i), int32(r.Damage), int32(r.Taken), int32(r.Shields),
			int32(r.Gained), int32(r.Spent), int32(r.Played), int32(r.Actions), int32(r.Claims), int32(r.Dice), int32(r.Health),
		})
	}
	return rows
}

func (p *place) cardRows(rows []cardRow, g *record.Game) []cardRow {
	if p.seat >= len(g.Seats) {
		return rows
	}
	for i, c := range g.Seats[p.seat].Cards {
		rows = append(rows, cardRow{
			int32(g.Matchup), int32(g.Index), int32(p.seat + 1), string(p.codes[i]), p.cardNames[i], int32(c.Opening), int32(c.Drawn),
			c.Playable > 0, int32(c.Played), int32(c.FirstPlayed), int32(c.Rerolls), int32(c.Damage), int32(c.Removed), int32(c.Resources),
		})
	}
	return rows
}

// eachSeat visits each seat's part in each game of a run, in order.
func eachSeat(ctx context.Context, run *experiments.Stored, visit func(*place, *record.Game) error) error {
	all, err := run.Series()
	if err != nil {
		return err
	}
	library, err := run.Plan.Cards.Library()
	if err != nil {
		return err
	}
	for _, s := range all {
		if s.Row < 0 {
			continue // Of a search's own games, only the outcomes are kept.
		}
		places := placesOf(s, library)
		err := run.Games(s.Number, func(g *record.Game) error {
			for _, p := range places {
				if p.seat < len(g.Seats) && len(g.Seats[p.seat].Cards) != len(p.codes) {
					return fmt.Errorf("game %d of matchup %d: %w", g.Index, g.Matchup, record.ErrDamaged)
				}
				if err := visit(p, g); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func placesOf(s experiments.Series, library *cards.Library) (places []*place) {
	for seat, player := range s.Matchup.Players {
		p := &place{series: s, seat: seat, agent: player.Agent.String(), codes: player.Codes()}
		p.cardNames = make([]string, len(p.codes))
		for _, c := range player.Deck.Cards {
			if facts, known := library.Facts(c.Code); known {
				if c.Blank {
					facts = &cards.Blank(facts).Facts
				}
				p.cardNames[slices.Index(p.codes, c.Code)] = facts.Title
			}
		}
		places = append(places, p)
	}
	return places
}
