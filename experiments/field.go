package experiments

import (
	"slices"

	"holotable/internal/record"
	"holotable/stats"
)

// A table is the plan's rows, each against every opponent of its field. All
// rows play the same seeds against one opponent.
type table struct {
	plan     *Plan
	weights  []float64
	meetings [][]meeting // by row and opponent
	// pairs compares each row with the first, by opponent. It is nil in a gauntlet.
	pairs [][]stats.Pairs
	// reversed takes the first row for the variant, and each other for its base.
	reversed bool
	// base holds the first row's outcomes against the opponent and in the step
	// that are being folded, from the index baseFirst.
	base      []record.Outcome
	baseFirst int
}

func newTable(s *session, paired bool) *table {
	t := &table{plan: s.plan}
	for _, opponent := range s.plan.Field {
		t.weights = append(t.weights, opponent.Weight)
	}
	for i, row := range s.plan.Rows {
		var meetings []meeting
		for j, opponent := range s.plan.Field {
			series := s.enter(row.Name+" v "+opponent.Name, i, j, s.plan.matchup(j, row.Rules, row.Player, opponent.Player))
			meetings = append(meetings, meeting{series, 0, opponent.Name})
		}
		if t.meetings = append(t.meetings, meetings); paired {
			t.pairs = append(t.pairs, make([]stats.Pairs, len(meetings)))
		}
	}
	return t
}

func conductGauntlet(s *session, r *Result) error { return newTable(s, false).conduct(s, r) }

func conductComparison(s *session, r *Result) error { return newTable(s, true).conduct(s, r) }

func conductImpact(s *session, r *Result) error {
	t := newTable(s, true)
	t.reversed = true
	return t.conduct(s, r)
}

func (t *table) conduct(s *session, r *Result) error {
	err := s.follow(schedule{len(t.meetings), t.interval, t.requests})
	for i, c := range t.plan.Rows {
		r.Rows = append(r.Rows, c.row(t.meetings[i], t.weights))
	}
	if t.pairs != nil {
		t.judge(r.Rows)
	}
	return err
}

func (t *table) interval(row int) stats.Interval {
	if t.pairs != nil && row > 0 {
		return stats.Compare(t.pairs[row], t.weights).CI
	}
	return t.plan.Rows[row].row(t.meetings[row], t.weights).CI
}

func (t *table) requests(active []bool, first, end int) (all []request) {
	for opponent := range t.weights {
		for row, meetings := range t.meetings {
			r := request{score: meetings[opponent].score, first: first, end: end}
			switch {
			case t.pairs != nil && row == 0 && slices.Contains(active, true):
				r.fold = func(from int, outcomes []record.Outcome) {
					t.base, t.baseFirst = append(t.base[:from-first], outcomes...), first
				}
			case !active[row]:
				continue
			case t.pairs != nil:
				r.fold = func(from int, outcomes []record.Outcome) { t.pair(&t.pairs[row][opponent], from, outcomes) }
			}
			all = append(all, r)
		}
	}
	return all
}

// pair leaves out a pair in which either game was aborted.
func (t *table) pair(pairs *stats.Pairs, first int, outcomes []record.Outcome) {
	for i, variant := range outcomes {
		base := t.base[first-t.baseFirst+i]
		if t.reversed {
			base, variant = variant, base
		}
		if base.Ending != record.Aborted && variant.Ending != record.Aborted {
			pairs.Add(base.Won(0), variant.Won(0))
		}
	}
}

// judge adds the comparisons to every row but the first.
func (t *table) judge(rows []Row) {
	var totals, cells []stats.Difference
	for _, pairs := range t.pairs[1:] {
		totals = append(totals, stats.Compare(pairs, t.weights))
		for _, p := range pairs {
			cells = append(cells, p.Difference())
		}
	}
	for i, change := range changes(totals) {
		rows[1+i].Change = change
	}
	for i, change := range changes(cells) {
		rows[1+i/len(t.weights)].Opponents[i%len(t.weights)].Change = change
	}
}

func changes(differences []stats.Difference) (all []*Change) {
	for i, verdict := range stats.Judge(differences) {
		d := differences[i]
		all = append(all, &Change{d.Delta, d.CI, verdict.Significant(), d.VarianceReduction, verdict.String()})
	}
	return all
}
