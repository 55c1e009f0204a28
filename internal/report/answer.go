package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/stats"
)

// rows is the rows of the result, each under a name that no other has.
func (b *builder) rows() []experiments.Row {
	rows := slices.Clone(b.Result.Rows)
	for i, name := range b.rowNames() {
		rows[i].Name = name
	}
	return rows
}

func sortedBy(rows []experiments.Row, value func(experiments.Row) float64) []experiments.Row {
	rows = slices.Clone(rows)
	slices.SortStableFunc(rows, func(a, b experiments.Row) int { return cmp.Compare(value(b), value(a)) })
	return rows
}

func delta(row experiments.Row) float64 { return row.Delta }

func withInterval(s experiments.Standing) string {
	return fmt.Sprintf("%s (%s)", prose.Percent(s.WinRate), prose.Percents(s.CI))
}

func inPoints(c *experiments.Change) string {
	return fmt.Sprintf("%s points (%s)", prose.Points(c.Delta), prose.PointRange(c.DeltaCI))
}

func (b *builder) fieldName() string {
	if len(b.plan.Field) == 1 {
		return b.plan.Field[0].Name
	}
	return fmt.Sprintf("a field of %d decks", len(b.plan.Field))
}

func (b *builder) alliances() bool { return b.plan.Rows[0].Settings.Alliances }

func matchTitle(b *builder) string {
	names := b.rowNames()
	if b.alliances() && len(names) == 4 {
		names = []string{prose.List(names[:2]), prose.List(names[2:])}
	} else if len(names) > 2 {
		return "A free-for-all of " + prose.List(names)
	}
	return strings.Join(names, " against ")
}

func fieldTitle(format string) func(*builder) string {
	return func(b *builder) string {
		subject := b.plan.Rows[0].Name
		if b.plan.Kind == experiments.Gauntlet && len(b.plan.Rows) > 1 {
			subject = prose.Count(len(b.plan.Rows), "deck")
		}
		return fmt.Sprintf(format, subject, b.fieldName())
	}
}

func leagueTitle(b *builder) string { return fmt.Sprintf("A league of %d", len(b.plan.Rows)) }

func matchAnswer(b *builder) string {
	rows, wins := b.rows(), "wins"
	if b.alliances() {
		rows[0].Name, rows[2].Name = rows[0].Name+" and "+rows[1].Name, rows[2].Name+" and "+rows[3].Name
		rows, wins = []experiments.Row{rows[0], rows[2]}, "win"
	}
	rows = sortedBy(rows, strength)
	best, even := rows[0], 1/float64(len(rows))
	answer := fmt.Sprintf("%s %s %s of games", best.Name, wins, withInterval(best.Standing))
	if len(rows) > 2 {
		last := rows[len(rows)-1]
		return answer + fmt.Sprintf(", where an even share is %s. %s wins the fewest: %s.", prose.Percent(even), last.Name, withInterval(last.Standing))
	}
	if answer += " against " + rows[1].Name + "."; best.CI.Contains(even) {
		answer += " That is too close to even to say who is ahead."
	}
	return answer
}

func gauntletAnswer(b *builder) string {
	rows := sortedBy(b.rows(), strength)
	best := rows[0]
	if len(rows) > 1 {
		return fmt.Sprintf("%s has the best record against %s, winning %s of games. Next is %s, with %s.",
			best.Name, b.fieldName(), withInterval(best.Standing), rows[1].Name, withInterval(rows[1].Standing))
	}
	answer := fmt.Sprintf("%s wins %s of games against %s.", best.Name, withInterval(best.Standing), b.fieldName())
	if met := slices.DeleteFunc(slices.Clone(best.Opponents), func(s experiments.Standing) bool { return s.Games == 0 }); len(met) > 1 {
		worst := slices.MinFunc(met, func(a, b experiments.Standing) int { return cmp.Compare(a.WinRate, b.WinRate) })
		answer += fmt.Sprintf(" Its worst record is against %s: %s.", worst.Name, withInterval(worst))
	}
	return answer
}

func (b *builder) baseAnswer() string {
	base := b.Result.Rows[0]
	return fmt.Sprintf("Unchanged, %s wins %s of games.", base.Name, withInterval(base.Standing))
}

func compareAnswer(b *builder) string {
	variants := sortedBy(b.rows()[1:], delta)
	var better, worse []experiments.Row
	for _, v := range variants {
		if v.Significant && v.Delta > 0 {
			better = append(better, v)
		} else if v.Significant {
			worse = append(worse, v)
		}
	}
	var finding string
	switch {
	case len(variants) == 0:
	case len(better) == 1:
		finding = fmt.Sprintf("“%s” is better, by %s. ", better[0].Name, inPoints(better[0].Change))
	case len(better) > 1:
		finding = fmt.Sprintf("%d of the %d variants are better, led by “%s” at %s. ", len(better), len(variants), better[0].Name, inPoints(better[0].Change))
	case len(variants) == 1 && len(worse) == 1:
		finding = fmt.Sprintf("“%s” is worse, at %s. ", worse[0].Name, inPoints(worse[0].Change))
	case len(variants) == 1:
		finding = fmt.Sprintf("“%s” measures %s: %s. ", variants[0].Name, inPoints(variants[0].Change), variants[0].Verdict)
	default:
		finding = fmt.Sprintf("No variant is shown to be better; the nearest is “%s”, at %s. ", variants[0].Name, inPoints(variants[0].Change))
	}
	return finding + b.baseAnswer()
}

func impactAnswer(b *builder) string {
	cards := sortedBy(b.rows()[1:], delta)
	if len(cards) < 2 {
		return compareAnswer(b)
	}
	most, least := cards[0], cards[len(cards)-1]
	return fmt.Sprintf("%s adds the most over a blank card, at %s, and %s the least, at %s. %s",
		most.Name, inPoints(most.Change), least.Name, inPoints(least.Change), b.baseAnswer())
}

func leagueAnswer(b *builder) string {
	rows := sortedBy(b.rows(), strength)
	first, second := rows[0], rows[1]
	answer := fmt.Sprintf("%s leads, winning %s of its games", first.Name, withInterval(first.Standing))
	if overlap(first.CI, second.CI) {
		answer += fmt.Sprintf(", though %s is close behind with %s", second.Name, withInterval(second.Standing))
	}
	var mix []string
	for _, row := range sortedBy(rows, func(r experiments.Row) float64 { return r.NashWeight }) {
		if row.NashWeight >= 0.005 {
			mix = append(mix, fmt.Sprintf("%.0f%% %s", 100*row.NashWeight, row.Name))
		}
	}
	if len(mix) > 3 {
		return answer + fmt.Sprintf(". The mix that no single entrant beats has %d of them.", len(mix))
	}
	return answer + ". The mix that no single entrant beats is " + prose.List(mix) + "."
}

func overlap(a, b stats.Interval) bool { return a.Low <= b.High && b.Low <= a.High }
