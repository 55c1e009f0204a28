package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Holm corrects p-values for their number, keeping their order. Flagging those
// that end up under 0.05 flags a true null in at most 5% of tables, however the
// rows depend on one another.
func Holm(p []float64) []float64 {
	order := indices(len(p))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	adjusted := make([]float64, len(p))
	var floor float64
	for rank, i := range order {
		floor = max(floor, min(1, float64(len(p)-rank)*p[i]))
		adjusted[i] = floor
	}
	return adjusted
}

func indices(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// Finding is what a comparison shows of a variant.
type Finding string

// The findings.
const (
	Better  Finding = "better"
	Worse   Finding = "worse"
	Unclear Finding = "can't tell yet"
)

// Verdict is the reading of one row in a table of comparisons.
type Verdict struct {
	Finding Finding
	// P is the row's p-value, corrected for the number of rows.
	P float64
	// MoreGames is about how many more pairs, over all opponents, would settle
	// an unclear row four times in five if its delta is the true one. It is 0 if
	// the row is settled, or so level that a billion would not do.
	MoreGames int
}

// Significant reports whether the row is better or worse.
func (v Verdict) Significant() bool { return v.Finding == Better || v.Finding == Worse }

// String puts the verdict in words.
func (v Verdict) String() string {
	switch {
	case v.Significant():
		return string(v.Finding)
	case v.MoreGames == 0:
		return fmt.Sprintf("%s (no sign of a difference)", Unclear)
	default:
		return fmt.Sprintf("%s (about %d more games)", Unclear, v.MoreGames)
	}
}

// Judge gives a verdict on each row of a table, corrected by [Holm]. Pass all
// the comparisons that the reader will see, and leave out the base's own row.
func Judge(rows []Difference) []Verdict {
	p := make([]float64, len(rows))
	for i, row := range rows {
		p[i] = row.P
	}
	verdicts := make([]Verdict, len(rows))
	for i, adjusted := range Holm(p) {
		v := Verdict{P: adjusted}
		switch {
		case adjusted >= alpha:
			v.Finding, v.MoreGames = Unclear, moreGames(rows[i], len(rows))
		case rows[i].Delta > 0:
			v.Finding = Better
		default:
			v.Finding = Worse
		}
		verdicts[i] = v
	}
	return verdicts
}

// moreGames plans for Holm's strictest level, which holds whatever becomes of
// the other rows. A z-score grows as the square root of the games.
func moreGames(row Difference, rows int) int {
	const power, hopeless = 0.8, 1e9
	normal := distuv.UnitNormal
	have := -normal.Quantile(row.P / 2)
	need := normal.Quantile(power) - normal.Quantile(alpha/2/float64(rows))
	more := float64(row.Games) * (need*need/(have*have) - 1)
	if row.Delta == 0 || !(more > 0 && more < hopeless) {
		return 0
	}
	// More than two figures would claim too much.
	unit := 1.0
	for more > 100*unit {
		unit *= 10
	}
	return int(math.Ceil(more/unit) * unit)
}
