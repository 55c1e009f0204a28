package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/stats"
)

// What a reader of an update must know, in a terminal as on the page.
const (
	NashCaveat = "The Nash mix is the blend of decks that no single one beats on average. A weight of 0 doesn't mean unplayable: " +
		"a deck that wins 49% against the mix gets none. Its win rate against the mix says how far behind it is."
	ShiftCaveat   = "Ratings are in Elo points and average 0 in each league, so an untouched deck rises when its rivals fall."
	VarietyMethod = "The effective number of decks is all of them when they are equal, and nears 1 as one pulls away."
)

func updateTitle(b *builder) string {
	u := b.plan.Update
	if u.From == u.Repair.Format {
		return fmt.Sprintf("A league of %d in %s, before and after a change", len(b.plan.Rows), u.From)
	}
	return fmt.Sprintf("A league of %d, from %s to %s", len(b.plan.Rows), u.From, u.Repair.Format)
}

func updateAnswer(b *builder) string { return UpdateAnswer(b.Result) }

// Elo writes a rating or a shift of one.
func Elo(points float64) string { return fmt.Sprintf("%+d", int(math.Round(points))) }

// EloRange writes an interval of them.
func EloRange(ci stats.Interval) string { return Elo(ci.Low) + " to " + Elo(ci.High) }

// HasUpdate is false until the leagues of an update have begun.
func HasUpdate(r *experiments.Result) bool {
	return r.Update != nil && !slices.ContainsFunc(r.Rows, func(row experiments.Row) bool { return row.Games == row.Aborted })
}

// UpdateAnswer is the finding of an update, in three sentences.
func UpdateAnswer(r *experiments.Result) string {
	if !HasUpdate(r) {
		return "There is no answer yet: the leagues have not begun."
	}
	counts := map[experiments.DeckStatus]int{}
	var furthest *experiments.UpdatedDeck
	for _, d := range r.Update.Decks {
		if counts[d.Status]++; d.Shift != nil && d.Shift.Significant && (furthest == nil || math.Abs(d.Shift.Delta) > math.Abs(furthest.Shift.Delta)) {
			furthest = &d
		}
	}
	legality := "Every deck stays legal."
	if dropped, illegal := counts[experiments.Dropped], len(r.Update.Decks)-counts[experiments.StillLegal]; illegal > 0 {
		if legality = fmt.Sprintf("The change makes %d of the %d decks illegal", illegal, len(r.Update.Decks)); dropped > 0 {
			legality += fmt.Sprintf(", %d beyond repair", dropped)
		}
		legality += "."
	}
	moves := "No rating is shown to move."
	if furthest != nil {
		moves = fmt.Sprintf("%s moves most, by %s Elo points (%s).", furthest.Name, Elo(furthest.Shift.Delta), EloRange(furthest.Shift.CI))
	}
	v, finding := r.Update.Variety, "is not shown to grow more or less varied"
	if v.Shift.Significant && v.Shift.Delta > 0 {
		finding = "grows more varied"
	} else if v.Shift.Significant {
		finding = "grows less varied"
	}
	return fmt.Sprintf("%s %s The field %s: from %.1f effective decks to %.1f, a change of %+.2f (%+.2f to %+.2f).",
		legality, moves, finding, v.Before.Effective, v.After.Effective, v.Shift.Delta, v.Shift.CI.Low, v.Shift.CI.High)
}

// RepairOf is the row of a repaired deck.
func RepairOf(r *experiments.Result, d experiments.UpdatedDeck) experiments.Row {
	return r.Rows[slices.IndexFunc(r.Rows, func(row experiments.Row) bool { return row.Name == d.Name })]
}

// ShiftInWords is the verdict on a deck's rating.
func ShiftInWords(d experiments.UpdatedDeck) string {
	switch {
	case d.Shift == nil:
		return "dropped"
	case !d.Shift.Significant:
		return "no clear move"
	case d.Shift.Delta > 0:
		return "rises"
	}
	return "falls"
}

func elo(points float64, ci stats.Interval) Cell {
	return Cell{Text: Elo(points), Detail: EloRange(ci), Value: &points}
}

// NashShares writes a deck's weight in the Nash mix and its win rate against it, each before and after.
func NashShares(d experiments.UpdatedDeck) (weight, against string) {
	weight, against = fmt.Sprintf("%.0f%% → ", 100*d.Before.NashWeight), fmt.Sprintf("%.0f%% → ", 100*d.Before.AgainstMix)
	if d.After == nil {
		return weight + "–", against + "–"
	}
	return fmt.Sprintf("%s%.0f%%", weight, 100*d.After.NashWeight), fmt.Sprintf("%s%.0f%%", against, 100*d.After.AgainstMix)
}

func update(b *builder) []Block {
	if !HasUpdate(b.Result) {
		return nil
	}
	u := b.Result.Update
	f := chart.Forest{Axis: "Shift in rating (Elo points)"}
	ratings, mix := newTable("Deck", "Shift", "Before", "After", "Verdict"), newTable("Deck", "Weight", "Wins against the mix")
	for _, d := range u.Decks {
		name := Cell{Text: d.Name}
		shift, rating := noValue, noValue
		weight, against := NashShares(d)
		if d.Status == experiments.Repaired {
			name.Detail = "repaired"
		}
		if d.After != nil {
			shift, rating = elo(d.Shift.Delta, d.Shift.CI), elo(d.After.Rating, d.After.RatingCI)
			line := chart.Estimate{Name: d.Name, Value: d.Shift.Delta, CI: d.Shift.CI, Text: shift.Text, Color: chart.Gray}
			if d.Shift.Significant && d.Shift.Delta > 0 {
				line.Color = chart.Blue
			} else if d.Shift.Significant {
				line.Color = chart.Orange
			}
			f.Rows = append(f.Rows, line)
		}
		ratings.add(name, shift, elo(d.Before.Rating, d.Before.RatingCI), rating, words(ShiftInWords(d)))
		last := cmp.Or(d.After, &experiments.Place{})
		mix.add(words(d.Name), Cell{Text: weight, Value: &last.NashWeight}, Cell{Text: against, Value: &last.AgainstMix})
	}
	slices.SortStableFunc(f.Rows, func(a, b chart.Estimate) int { return cmp.Compare(b.Value, a.Value) })
	ratings.sortBy(1)
	mix.sortBy(2)
	rows := sortedBy(b.rows(), strength)
	return slices.Concat(repairs(b.Result), []Block{{
		Heading: "Shifts in rating", Figures: []Figure{forest("shifts", "How far each deck's rating moves", f)}, Table: ratings,
		Note: ShiftCaveat + " Both leagues met the same luck. Blue rises, orange falls, and gray can't be told yet, allowing for the number of decks.",
	}, variety(u.Variety), {
		Heading: "Nash mix", Text: NashCaveat, Table: mix, Note: "Each pair is before and after. The mix has no interval, and close matchups can swing it.",
	}, {
		Heading: "Matchups after the change", Figures: []Figure{matchups(b.rows(), rows)}, Note: cellNote(rows) + " Tempo and cards are also those after the change.",
	}})
}

func repairs(r *experiments.Result) []Block {
	why, how := newTable("Deck", "Why"), newTable("Deck", "Swap")
	for _, d := range r.Update.Decks {
		switch d.Status {
		case experiments.StillLegal:
			continue
		case experiments.Dropped:
			how.add(words(d.Name), words("None: it leaves the league, as "+d.Unrepaired))
		case experiments.Repaired:
			for _, swap := range RepairOf(r, d).Swaps {
				how.add(words(d.Name), words(swap.String()))
			}
		}
		why.add(words(d.Name), words(strings.Join(d.Problems, "; ")))
	}
	if why.Rows == nil {
		return nil
	}
	return []Block{{Heading: "The decks that become illegal", Table: why}, {
		Heading: "Their nearest repairs", Table: how,
		Note: "A repair keeps as many cards as it can, and a search fills the gaps. Players may find better ones, and would retune the other decks too. " +
			"The lists are in the run's decks folder. " + freshNote,
	}}
}

func variety(v experiments.Variety) Block {
	t := newTable("Measure", "Before", "After", "Change")
	decimal := func(x float64) Cell { return Cell{Text: fmt.Sprintf("%.2f", x), Value: &x} }
	t.add(words("Effective decks"), decimal(v.Before.Effective), decimal(v.After.Effective),
		Cell{Text: fmt.Sprintf("%+.2f", v.Shift.Delta), Detail: fmt.Sprintf("%+.2f to %+.2f", v.Shift.CI.Low, v.Shift.CI.High), Value: &v.Shift.Delta})
	counted := func(name string, before, after int) {
		t.add(words(name), number(before), number(after), Cell{Text: fmt.Sprintf("%+d", after-before), Value: new(float64(after - before))})
	}
	counted("Decks", v.Before.Decks, v.After.Decks)
	counted("Decks in the Nash mix", v.Before.InMix, v.After.InMix)
	counted("Different cards", v.Before.Cards, v.After.Cards)
	return Block{Heading: "Variety", Text: VarietyMethod + " It speaks only of these decks, and not of those that the change may inspire.", Table: t}
}
