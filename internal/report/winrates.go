package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/prose"
	"holotable/stats"
)

const (
	winRateAxis = "Games won (%)"
	changeAxis  = "Change in win rate (points)"
	// The most lines that a plot lists, and the most rows or columns of a grid. Tables have all.
	maxLines = 80
	maxGrid  = 40
)

func percent(ci stats.Interval) stats.Interval {
	return stats.Interval{Low: 100 * ci.Low, High: 100 * ci.High}
}

func forest(name, title string, f chart.Forest) Figure {
	if len(f.Rows) > maxLines {
		title += fmt.Sprintf(" (the first and last %d of %d)", maxLines/2, len(f.Rows))
		f.Rows = slices.Concat(f.Rows[:maxLines/2], f.Rows[len(f.Rows)-maxLines/2:])
	}
	phone := f
	phone.Narrow = true
	return Figure{name, title, f, phone}
}

func rateLine(s experiments.Standing) chart.Estimate {
	return chart.Estimate{Name: s.Name, Value: 100 * s.WinRate, CI: percent(s.CI), Text: prose.Percent(s.WinRate), Color: chart.Blue}
}

func changeForest(name, title, axis string, rows []experiments.Row) Figure {
	f := chart.Forest{Axis: axis}
	for _, row := range rows {
		line := chart.Estimate{Name: row.Name, Value: 100 * row.Delta, CI: percent(row.DeltaCI), Text: prose.Points(row.Delta), Color: chart.Gray}
		if row.Significant && row.Delta > 0 {
			line.Color = chart.Blue
		} else if row.Significant {
			line.Color = chart.Orange
		}
		f.Rows = append(f.Rows, line)
	}
	return forest(name, title, f)
}

func standings(b *builder) []Block {
	rows, even := b.rows(), 50.0
	if b.plan.Kind != experiments.Match {
		rows = sortedBy(rows, strength)
	} else if !b.alliances() {
		even = 100 / float64(len(rows))
	}
	f, t := chart.Forest{Axis: winRateAxis, Reference: even}, newTable("Deck", "Agent", "Games", "Win rate")
	for _, row := range rows {
		if row.Games > 0 {
			f.Rows = append(f.Rows, rateLine(row.Standing))
		}
		t.add(words(row.Name), words(row.Agent.String()), number(row.Games), rate(row.WinRate, row.CI))
	}
	return append([]Block{{Figures: []Figure{forest("win-rates", "Share of games won", f)}, Table: t}}, b.byOpponent(rows)...)
}

// byOpponent splits the results against a field.
func (b *builder) byOpponent(rows []experiments.Row) []Block {
	if len(b.plan.Field) < 2 {
		return nil
	}
	block := Block{Heading: "Against each opponent"}
	if len(rows) == 1 {
		opponents := slices.Clone(rows[0].Opponents)
		slices.SortStableFunc(opponents, func(a, b experiments.Standing) int { return cmp.Compare(b.WinRate, a.WinRate) })
		f := chart.Forest{Axis: winRateAxis, Reference: 50}
		block.Table = newTable("Opponent", "Games", "Win rate")
		for _, s := range opponents {
			if s.Games > 0 {
				f.Rows = append(f.Rows, rateLine(s))
				block.Table.add(words(s.Name), number(s.Games), rate(s.WinRate, s.CI))
			}
		}
		block.Figures = []Figure{forest("opponents", "Games won by "+rows[0].Name, f)}
		return []Block{block}
	}
	grid := chart.Heat{X: "Opponent", Y: "Deck", Centre: 50}
	for _, opponent := range b.plan.Field {
		grid.Columns = append(grid.Columns, opponent.Name)
	}
	for _, row := range rows {
		var cells []float64
		for _, s := range row.Opponents {
			cells = append(cells, cellOf(s))
		}
		grid.Rows, grid.Cells = append(grid.Rows, row.Name), append(grid.Cells, cells)
	}
	block.Figures, block.Note = []Figure{heat("opponents", "Games won against each opponent (%)", grid)}, cellNote(rows)
	return []Block{block}
}

func cellOf(s experiments.Standing) float64 {
	if s.Games == s.Aborted {
		return math.NaN()
	}
	return 100 * s.WinRate
}

func cellNote(rows []experiments.Row) string {
	widest := 0.0
	for _, row := range rows {
		for _, s := range row.Opponents {
			if s.Games > 0 {
				widest = max(widest, s.CI.HalfWidth())
			}
		}
	}
	return fmt.Sprintf("Blue is above 50%% and orange below. A cell's interval is at most %.1f points each way.", 100*widest)
}

func heat(name, title string, h chart.Heat) Figure {
	if len(h.Rows) > maxGrid || len(h.Columns) > maxGrid {
		title += fmt.Sprintf(", for the first %d rows and columns", maxGrid)
		h.Rows, h.Columns = h.Rows[:min(len(h.Rows), maxGrid)], h.Columns[:min(len(h.Columns), maxGrid)]
		h.Cells = h.Cells[:len(h.Rows)]
		for i := range h.Cells {
			h.Cells[i] = h.Cells[i][:len(h.Columns)]
		}
	}
	return Figure{Name: name, Title: title, Chart: h}
}

const pairedNote = "Each row played the same luck as the unchanged deck, so a change is measured more finely than a win rate. " +
	"Verdicts allow for the number of rows: blue is better, orange is worse, and gray can't be told yet."

func changeTable(rows []experiments.Row) *Table {
	t := newTable("Variant", "Change", "Win rate", "Games", "Verdict")
	for _, row := range rows {
		difference, verdict := noValue, "unchanged"
		if row.Change != nil {
			difference, verdict = change(row.Delta, row.DeltaCI), row.Verdict
		}
		t.add(words(row.Name), difference, rate(row.WinRate, row.CI), number(row.Games), words(verdict))
	}
	return t
}

func comparison(b *builder) []Block {
	rows := b.rows()
	rows = append(rows[:1], sortedBy(rows[1:], delta)...)
	figure := changeForest("variants", "Each variant against the unchanged deck", changeAxis, rows[1:])
	return append([]Block{{Figures: []Figure{figure}, Table: changeTable(rows), Note: pairedNote}}, b.byOpponent(rows)...)
}

func impacts(b *builder) []Block {
	rows := b.rows()
	return append([]Block{{
		Text: "A card's impact is the win rate that the deck loses when its copies are blanks, which can be discarded to reroll but never played. " +
			"Beating a blank is normal: it is the comparison with the deck's other cards that says a card is strong or weak.",
		Figures: []Figure{changeForest("impact", "What each card adds over a blank", "Impact (points of win rate)", sortedBy(rows[1:], delta))},
		Note:    "Blue beats its blank, orange does worse than it, and gray can't be told yet, allowing for the number of cards. The figures are under Cards.",
	}}, b.byOpponent(rows[:1])...)
}

func league(b *builder) []Block {
	unsorted := b.rows()
	rows := sortedBy(unsorted, strength)
	ratings := chart.Forest{Axis: "Rating (Elo points)"}
	t := newTable("Entrant", "Rating", "Win rate", "Nash mix", "Games")
	for _, row := range rows {
		rating := fmt.Sprintf("%+.0f", row.Rating)
		ratings.Rows = append(ratings.Rows, chart.Estimate{Name: row.Name, Value: row.Rating, CI: row.RatingCI, Text: rating, Color: chart.Blue})
		t.add(words(row.Name), Cell{Text: rating, Detail: fmt.Sprintf("%+.0f to %+.0f", row.RatingCI.Low, row.RatingCI.High), Value: &row.Rating},
			rate(row.WinRate, row.CI), Cell{Text: fmt.Sprintf("%.0f%%", 100*row.NashWeight), Value: &row.NashWeight}, number(row.Games))
	}
	mix := chart.Forest{Axis: "Share of the mix (%)", Bars: true}
	for _, row := range sortedBy(rows, func(r experiments.Row) float64 { return r.NashWeight }) {
		if row.NashWeight >= 0.0005 {
			mix.Rows = append(mix.Rows, chart.Estimate{Name: row.Name, Value: 100 * row.NashWeight, Text: prose.Percent(row.NashWeight), Color: chart.Blue})
		}
	}
	return []Block{
		{Figures: []Figure{forest("ratings", "Ratings", ratings)}, Table: t, Note: "Ratings average 0. A lead of 100 points is about 64% of games won."},
		{Heading: "Matchups", Figures: []Figure{matchups(unsorted, rows)}, Note: cellNote(rows)},
		{
			Heading: "Nash mix", Figures: []Figure{forest("nash-mix", "Entrants with a share of the mix", mix)},
			Text: "This is the blend of entrants that no single one beats on average. A weight of 0 does not make a deck unplayable: " +
				"it may be a hair behind a similar one. The mix has no interval, and close matchups can swing it.",
		},
	}
}

// matchups is a league's grid, with its rows in a new order.
func matchups(unsorted, rows []experiments.Row) Figure {
	place := func(row experiments.Row) int {
		return slices.IndexFunc(unsorted, func(r experiments.Row) bool { return r.Name == row.Name })
	}
	grid := chart.Heat{X: "Opponent", Y: "Entrant", Centre: 50}
	for _, row := range rows {
		var cells []float64
		for _, other := range rows {
			// An entrant's opponents are the others, in their first order.
			switch i, j := place(row), place(other); {
			case j < i:
				cells = append(cells, cellOf(row.Opponents[j]))
			case j > i:
				cells = append(cells, cellOf(row.Opponents[j-1]))
			default:
				cells = append(cells, math.NaN())
			}
		}
		grid.Rows, grid.Columns, grid.Cells = append(grid.Rows, row.Name), append(grid.Columns, row.Name), append(grid.Cells, cells)
	}
	return heat("matchups", "Games won by each row against each column (%)", grid)
}

// settling shows how the estimates narrowed as games came in.
func (b *builder) settling() []Block {
	profiles := b.profiles[:min(len(b.profiles), len(chart.Palette))]
	switch match := b.plan.Kind == experiments.Match; {
	case match && (len(profiles) == 2 || b.alliances()), b.plan.Kind == experiments.Compare:
		// The other curves would be its mirror image, or lie on top of it.
		profiles = profiles[:min(len(profiles), 1)]
	case !match:
		profiles = profiles[:min(len(profiles), 2)]
	}
	curves := chart.Curves{X: "Games played", Y: winRateAxis, LogX: true}
	var names []string
	for _, p := range profiles {
		if series := p.settling(); len(series.Points) > 1 {
			curves.Series, names = append(curves.Series, series), append(names, p.name)
		}
	}
	if names == nil {
		return nil
	}
	title := "Win rates as the games came in"
	if len(names) == 1 {
		title = names[0] + ": win rate as the games came in"
	}
	return []Block{{Heading: "How the estimate settled", Figures: []Figure{wideCurves("settling", title, curves)}}}
}

func wideCurves(name, title string, curves chart.Curves) Figure {
	phone := curves
	curves.Wide = true
	return Figure{name, title, curves, phone}
}

func (p *profile) settling() chart.Series {
	series, before := chart.Series{Name: p.name}, 0
	for step := 0; before < p.games.Games; step++ {
		var tallies []stats.Tally
		var weights []float64
		games := 0
		for _, opponent := range p.progress {
			t := opponent.tallies[min(step, len(opponent.tallies)-1)]
			tallies, weights, games = append(tallies, t), append(weights, opponent.weight), games+t.Games
		}
		if slices.Max(weights) == 0 {
			break
		}
		e := stats.WinRate(tallies, weights)
		series.Points, before = append(series.Points, chart.Point{X: float64(games), Y: 100 * e.Value, CI: percent(e.CI)}), games
	}
	return series
}
