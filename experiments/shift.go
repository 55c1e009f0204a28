package experiments

import "holotable/stats"

// A stint is one row's side of a rerun.
type stint struct {
	rerun
	seat int
}

// result says whether the row won a game under each agent, if both finished it.
func (s stint) result(index int) (won [2]bool, ok bool) {
	for way, series := range s.rerun {
		if index >= len(series.results) || series.results[index] == noResult {
			return won, false
		}
		won[way] = series.results[index].include(s.seat)
	}
	return won, true
}

// compareAgents tests each row's figure for a shift between the agents.
func (p *Plan) compareAgents(rows []Row, reruns []rerun) []Rechecked {
	stints := make([][]stint, len(rows)) // by row and opponent
	for _, r := range reruns {
		switch series := r[0]; p.Kind {
		case Match:
			for seat := range rows {
				stints[seat] = []stint{{r, seat}}
			}
		case League, Update:
			stints[series.Opponent] = append(stints[series.Opponent], stint{r, 1})
			fallthrough
		default:
			stints[series.Row] = append(stints[series.Row], stint{r, 0})
		}
	}
	// One side's gain is the other's loss, so there is only one thing to test.
	if p.Kind == Match && (len(rows) == 2 || p.Rows[0].Settings.Alliances) {
		rows = rows[:1]
	}
	var weights []float64
	for _, opponent := range p.Field {
		weights = append(weights, opponent.Weight)
	}
	checked, shifts := make([]Rechecked, len(rows)), make([]stats.Difference, len(rows))
	for i, row := range rows {
		switch {
		case row.Change == nil || p.Kind == Balance || p.Kind == Teams:
			checked[i], shifts[i] = shiftOfRate(stints[i], weights)
		case p.Kind == Impact:
			checked[i], shifts[i] = shiftOfChange(stints[i], stints[0], weights)
		default:
			checked[i], shifts[i] = shiftOfChange(stints[0], stints[i], weights)
		}
	}
	return judgeShifts(rows, checked, shifts)
}

func judgeShifts(rows []Row, checked []Rechecked, shifts []stats.Difference) []Rechecked {
	for i, verdict := range stats.Judge(shifts) {
		c, shift := &checked[i], shifts[i]
		c.Name, c.Games, c.Shift, c.ShiftCI, c.Moved = rows[i].Name, shift.Games, shift.Delta, shift.CI, verdict.Significant()
	}
	return checked
}

func shiftOfRate(field []stint, weights []float64) (Rechecked, stats.Difference) {
	pairs := make([]stats.Pairs, len(field))
	var before, after []stats.Tally
	for i, s := range field {
		for index := range s.rerun[1].results {
			if won, ok := s.result(index); ok {
				pairs[i].Add(won[0], won[1])
			}
		}
		before, after = append(before, pairs[i].Base()), append(after, pairs[i].Variant())
	}
	first, second := stats.WinRate(before, weights), stats.WinRate(after, weights)
	return Rechecked{Figure: WinRateFigure, First: first.Value, FirstCI: first.CI, Second: second.Value, SecondCI: second.CI}, stats.Compare(pairs, weights)
}

func shiftOfChange(bases, variants []stint, weights []float64) (Rechecked, stats.Difference) {
	before, after, shifts := make([]stats.Pairs, len(bases)), make([]stats.Pairs, len(bases)), make([]stats.Shifts, len(bases))
	for i := range bases {
		for index := range bases[i].rerun[1].results {
			base, baseOK := bases[i].result(index)
			if variant, ok := variants[i].result(index); ok && baseOK {
				before[i].Add(base[0], variant[0])
				after[i].Add(base[1], variant[1])
				shifts[i].Add(gain(base[0], variant[0]), gain(base[1], variant[1]))
			}
		}
	}
	first, second := stats.Compare(before, weights), stats.Compare(after, weights)
	return Rechecked{Figure: DeltaFigure, First: first.Delta, FirstCI: first.CI, Second: second.Delta, SecondCI: second.CI}, stats.Shift(shifts, weights)
}

func gain(baseWon, variantWon bool) int {
	switch {
	case baseWon == variantWon:
		return 0
	case variantWon:
		return 1
	}
	return -1
}
