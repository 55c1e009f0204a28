package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/prose"
)

// sweptName puts a swept thing in words: "01011.health" is "Kylo Ren's health".
func (b *builder) sweptName(of string) string {
	seat, rest, oneSeat := strings.Cut(of, ":")
	if !oneSeat {
		rest = of
	}
	code, field, _ := strings.Cut(rest, ".")
	facts, isCard := b.glossary.library.Facts(cards.Code(code))
	switch {
	case !isCard:
		return strings.ReplaceAll(of, "_", " ")
	case oneSeat:
		return fmt.Sprintf("%s's %s (seat %s)", facts.Title, field, seat)
	}
	return facts.Title + "'s " + field
}

func (b *builder) sweptNames() (names []string) {
	for _, v := range b.plan.Rows[len(b.plan.Rows)-1].Values {
		names = append(names, b.sweptName(v.Of))
	}
	return names
}

// sweepPoints is the rows after the first, named in words.
func (b *builder) sweepPoints() []experiments.Row {
	points := b.rows()[1:]
	for i, row := range points {
		var parts []string
		for _, v := range row.Values {
			parts = append(parts, b.sweptName(v.Of)+" "+v.Value)
		}
		points[i].Name = strings.Join(parts, ", ")
	}
	return points
}

func sweepTitle(b *builder) string {
	return fmt.Sprintf("A sweep of %s: %s against %s", prose.List(b.sweptNames()), b.plan.Rows[0].Name, b.fieldName())
}

func sweepAnswer(b *builder) string {
	points := sortedBy(b.sweepPoints(), strength)
	high, low := points[0], points[len(points)-1]
	return fmt.Sprintf("The win rate runs from %s with %s, to %s with %s. %s",
		withInterval(low.Standing), low.Name, withInterval(high.Standing), high.Name, b.baseAnswer())
}

func sweep(b *builder) []Block {
	points, names := b.sweepPoints(), b.sweptNames()
	block := Block{Table: changeTable(append(b.rows()[:1], points...)), Note: pairedNote}
	if series, numeric := sweepCurve(points); numeric {
		curves := chart.Curves{X: names[0], Y: winRateAxis, Series: []chart.Series{series}}
		block.Figures = append(block.Figures, wideCurves("sweep", "Win rate by "+names[0], curves))
	} else if len(names) > 1 {
		block.Figures = append(block.Figures, heat("sweep", "Games won (%), blue above 50 and orange below", sweepGrid(points, names)))
	}
	block.Figures = append(block.Figures, changeForest("variants", "Each point against the unchanged deck", changeAxis, points))
	return []Block{block}
}

// sweepCurve is a sweep of one number.
func sweepCurve(points []experiments.Row) (series chart.Series, ok bool) {
	for _, row := range points {
		x, err := strconv.Atoi(row.Values[0].Value)
		if err != nil || len(row.Values) > 1 {
			return series, false
		}
		if row.Games > row.Aborted {
			series.Points = append(series.Points, chart.Point{X: float64(x), Y: 100 * row.WinRate, CI: percent(row.CI)})
		}
	}
	slices.SortStableFunc(series.Points, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
	return series, len(series.Points) > 0
}

// sweepGrid has a column for each value of the last thing swept, and a row for each setting of the others.
func sweepGrid(points []experiments.Row, names []string) chart.Heat {
	last := len(names) - 1
	grid := chart.Heat{X: names[last], Y: strings.Join(names[:last], ", "), Centre: 50}
	place := func(list *[]string, name string) int {
		if !slices.Contains(*list, name) {
			*list = append(*list, name)
		}
		return slices.Index(*list, name)
	}
	for _, row := range points {
		place(&grid.Columns, row.Values[last].Value)
	}
	for _, row := range points {
		var others []string
		for _, v := range row.Values[:last] {
			others = append(others, v.Value)
		}
		i := place(&grid.Rows, strings.Join(others, ", "))
		if i == len(grid.Cells) {
			grid.Cells = append(grid.Cells, slices.Repeat([]float64{math.NaN()}, len(grid.Columns)))
		}
		grid.Cells[i][place(&grid.Columns, row.Values[last].Value)] = cellOf(row.Standing)
	}
	return grid
}
