package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"holotable/internal/prose"
	"holotable/stats"
)

// Table is rows of cells. The first cell of each names the row.
type Table struct {
	Columns []string
	Rows    [][]Cell
}

// Cell is one entry of a table.
type Cell struct {
	Text string
	// Detail is smaller print, such as an interval.
	Detail string
	// Value is what a number sorts by. It is nil for words.
	Value *float64
	// Card is the card that it names, counting from 1 through Report.Cards, or 0.
	Card int
}

func newTable(columns ...string) *Table { return &Table{Columns: columns} }

func (t *Table) add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

// IsNumeric reports whether a column holds numbers.
func (t *Table) IsNumeric(column int) bool {
	for _, row := range t.Rows {
		if row[column].Value != nil {
			return true
		}
	}
	return false
}

var noValue = Cell{Text: "–"}

func words(text string) Cell { return Cell{Text: text} }

func number(n int) Cell { return Cell{Text: prose.Number(n), Value: new(float64(n))} }

func rate(value float64, ci stats.Interval) Cell {
	return Cell{Text: prose.Percent(value), Detail: fmt.Sprintf("%.1f to %.1f", 100*ci.Low, 100*ci.High), Value: &value}
}

func change(delta float64, ci stats.Interval) Cell {
	return Cell{Text: prose.Points(delta), Detail: prose.PointRange(ci), Value: &delta}
}

func tallied(t stats.Tally) Cell {
	if t.Games == 0 {
		return noValue
	}
	return rate(t.Rate(), stats.Wilson(t.Wins, t.Games))
}

func share(part, whole int) Cell { return tallied(stats.Tally{Wins: part, Games: whole}) }

func perGame(total, games int) Cell {
	if total == 0 {
		return noValue
	}
	mean := float64(total) / float64(games)
	return Cell{Text: fmt.Sprintf("%.2f", mean), Value: &mean}
}

// sortBy puts the highest value of a column first, and rows without one last.
func (t *Table) sortBy(column int) {
	value := func(row []Cell) float64 {
		if row[column].Value == nil {
			return math.Inf(-1)
		}
		return *row[column].Value
	}
	slices.SortStableFunc(t.Rows, func(a, b []Cell) int { return cmp.Compare(value(b), value(a)) })
}
